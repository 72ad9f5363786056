package theme

import (
	"embed"
	"fmt"
	"io/fs"
	"maps"
	"strings"
	"sync"

	"go.yaml.in/yaml/v3"
)

//go:embed labels
var labelFiles embed.FS

// fallback is the language whose labels stand in for those that another lacks.
const fallback = "en"

// Labels returns the theme's labels in a language, in a new map. A regional
// language such as ko-KR has those of its base; any that are missing are English.
func Labels(lang string) map[string]string {
	all := builtIn()
	base, _, _ := strings.Cut(lang, "-")
	labels := maps.Clone(all[fallback])
	maps.Copy(labels, all[base])
	return labels
}

// Lookup returns a function that looks a label up in each of the overrides in
// turn, then in the theme's labels, and otherwise returns it as it is.
func Lookup(lang string, overrides ...map[string]string) func(label string) string {
	all := builtIn()
	base, _, _ := strings.Cut(lang, "-")
	layers := append(overrides[:len(overrides):len(overrides)], all[base], all[fallback])
	return func(label string) string {
		for _, layer := range layers {
			if text, ok := layer[label]; ok {
				return text
			}
		}
		return label
	}
}

// builtIn returns the embedded labels by language. They are part of the
// program, so a fault in them is a panic, which the tests would meet first.
var builtIn = sync.OnceValue(func() map[string]map[string]string {
	all, err := readLabels(labelFiles)
	if err != nil {
		panic(err)
	}
	return all
})

// readLabels reads labels/LANG.yaml and labels/LANG.*.yaml.
func readLabels(files fs.FS) (map[string]map[string]string, error) {
	entries, err := fs.ReadDir(files, "labels")
	if err != nil {
		return nil, err
	}
	all := map[string]map[string]string{}
	for _, entry := range entries {
		data, err := fs.ReadFile(files, "labels/"+entry.Name())
		if err != nil {
			return nil, err
		}
		lang, _, _ := strings.Cut(entry.Name(), ".")
		labels := all[lang]
		if err := yaml.Unmarshal(data, &labels); err != nil {
			return nil, fmt.Errorf("theme labels %s: %w", entry.Name(), err)
		}
		all[lang] = labels
	}
	return all, nil
}
