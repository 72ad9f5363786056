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
	base, _, _ := strings.Cut(lang, "-")
	return builtIn(fallback).labels.With(label.Set{"language.name": lang}, builtIn(base).labels)
}

// A vocabulary is every FOLDER/NAME.LANG.yaml of the theme in one language, merged.
type vocabulary struct {
	labels  label.Set
	folders map[string][]string // the keys that each folder defines
}

var vocabularies sync.Map // from a language to a func() vocabulary

// builtIn returns the embedded labels of a language, which it reads only once.
// They are part of the program, so a fault in them is a panic, which the tests
// would meet first.
func builtIn(lang string) vocabulary {
	read, _ := vocabularies.LoadOrStore(lang, sync.OnceValue(func() vocabulary {
		v, err := readLabels(files, lang)
		if err != nil {
			panic(err)
		}
		return v
	}))
	return read.(func() vocabulary)()
}

func readLabels(sources fs.FS, lang string) (vocabulary, error) {
	v := vocabulary{labels: label.Set{}, folders: map[string][]string{}}
	err := fs.WalkDir(sources, ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(name, "."+lang+".yaml") {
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
		for key, text := range labels {
			if _, taken := v.labels[key]; taken {
				return fmt.Errorf("%s: another file defines the label %s too", name, key)
			}
			v.labels[key] = text
			v.folders[path.Dir(name)] = append(v.folders[path.Dir(name)], key)
		}
		return nil
	})
	return v, err
}
