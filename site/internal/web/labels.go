package web

import (
	"embed"
	"fmt"
	"io/fs"
	"maps"
	"strconv"
	"strings"
	"sync"

	"go.yaml.in/yaml/v3"
)

//go:embed labels
var labelFiles embed.FS

// fallback is the language whose labels stand in for those that another lacks.
const fallback = "en"

// Labels returns the theme's labels in a language, in a new map. A regional
// language such as ko-KR has those of its base. A language that the theme
// lacks has the English labels, and its code for a name.
func Labels(lang string) map[string]string {
	all := builtIn()
	base, _, _ := strings.Cut(lang, "-")
	labels := maps.Clone(all[fallback])
	labels["language.name"] = lang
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

// Fill puts the arguments in the place of {0}, {1}… in a label's text.
func Fill(text string, args ...any) string {
	var filled strings.Builder
	for {
		before, after, found := strings.Cut(text, "{")
		filled.WriteString(before)
		if !found {
			return filled.String()
		}
		digits, rest, closed := strings.Cut(after, "}")
		if i, err := strconv.Atoi(digits); closed && err == nil && 0 <= i && i < len(args) {
			fmt.Fprint(&filled, args[i])
			text = rest
		} else {
			filled.WriteByte('{')
			text = after
		}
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

// readLabels reads labels/LANG.yaml for every language.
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
		var labels map[string]string
		if err := yaml.Unmarshal(data, &labels); err != nil {
			return nil, fmt.Errorf("theme labels %s: %w", entry.Name(), err)
		}
		all[strings.TrimSuffix(entry.Name(), ".yaml")] = labels
	}
	return all, nil
}
