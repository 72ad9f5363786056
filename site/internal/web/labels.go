package web

import (
	"fmt"
	"io/fs"
	"path"
	"strings"
	"sync"

	"go.yaml.in/yaml/v3"

	"example.com/boardbook/site/internal/cell/label"
)

// fallback is the language whose labels stand in for those that another lacks.
const fallback = "en"

// Labels returns the theme's labels in a language, in a new Set. A regional
// language such as ko-KR has those of its base. A language that the theme
// lacks has the English labels, and its code for a name.
func Labels(lang string) label.Set {
	all := builtIn().languages
	base, _, _ := strings.Cut(lang, "-")
	return all[fallback].With(label.Set{"language.name": lang}, all[base])
}

// A vocabulary is every FOLDER/NAME.LANG.yaml of the theme, merged.
type vocabulary struct {
	languages map[string]label.Set
	folders   map[string][]string // the keys that each folder defines
}

// builtIn returns the embedded labels. They are part of the program, so a
// fault in them is a panic, which the tests would meet first.
var builtIn = sync.OnceValue(func() vocabulary {
	v, err := readLabels(files)
	if err != nil {
		panic(err)
	}
	return v
})

func readLabels(sources fs.FS) (vocabulary, error) {
	v := vocabulary{languages: map[string]label.Set{}, folders: map[string][]string{}}
	err := fs.WalkDir(sources, ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || path.Ext(name) != ".yaml" {
			return err
		}
		var labels label.Set
		data, err := fs.ReadFile(sources, name)
		if err == nil {
			err = yaml.Unmarshal(data, &labels)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		lang := strings.TrimPrefix(path.Ext(strings.TrimSuffix(name, ".yaml")), ".")
		for key := range labels {
			if _, taken := v.languages[lang][key]; taken {
				return fmt.Errorf("%s: another file defines the label %s too", name, key)
			}
			if lang == fallback {
				v.folders[path.Dir(name)] = append(v.folders[path.Dir(name)], key)
			}
		}
		v.languages[lang] = v.languages[lang].With(labels)
		return nil
	})
	return v, err
}
