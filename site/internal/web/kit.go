package web

import (
	"encoding/json"
	"maps"
	"path"
	"slices"
	"strings"
	"sync"

	"example.com/boardbook/site/internal/cell/label"
	"example.com/boardbook/solver/diagram"
)

// A Kit is what a page with certain features loads of the theme. A feature is
// the style sheets and labels in the folder of its name, and the script of
// entries/NAME.ts; it need not have both a folder and a script.
type Kit struct {
	Style   string            // the path of the page's one style sheet
	Scripts []string          // the paths of its scripts, in order
	Sprite  string            // HTML that its pictures refer to
	Files   map[string][]byte // those that the kit adds to [Assets.Files]
}

// everywhere are the features of every page, in the order of their styles.
var everywhere = []string{"shared", "book"}

// goOnly is the folder of the labels that no script says.
const goOnly = "labels"

// Kits returns a function that gives the kit of a page with these labels and
// the named features. A script can add any other feature, with loadFeature of
// shared/feature.ts. The function is safe for concurrent use, and the caller
// must not change what it returns.
func (a *Assets) Kits(labels label.Set) func(features ...string) *Kit {
	var made sync.Map
	return func(features ...string) *Kit {
		kit, _ := made.LoadOrStore(strings.Join(features, " "), sync.OnceValue(func() *Kit {
			return a.kit(labels, slices.Concat(everywhere, features))
		}))
		return kit.(func() *Kit)()
	}
}

func (a *Assets) kit(labels label.Set, features []string) *Kit {
	kit := &Kit{Sprite: spriteOf(features...), Files: map[string][]byte{}}
	add := func(name, content string) string {
		name = Hashed("assets/"+name, []byte(content))
		kit.Files[name] = []byte(content)
		return name
	}
	folders, later := a.folders(), map[string]string{}
	for _, name := range folders {
		if !slices.Contains(features, name) {
			parts := map[string]any{"css": a.sheet(name), "labels": labelsOf(labels, name), "sprite": spriteOf(name)}
			later[name] = add("feature.js", "boardbookData("+toJSON(parts)+")")
		}
	}
	kit.Style = add("book.css", a.sheet(features...))
	kit.Scripts = []string{add("labels.js", "boardbookLabels="+toJSON(labelsOf(labels, features...))+";boardbookFeatures="+toJSON(later))}
	for _, name := range features {
		if script, ok := a.Scripts[name]; ok {
			kit.Scripts = append(kit.Scripts, script)
		} else if !slices.Contains(folders, name) {
			panic("the theme has no feature " + name)
		}
	}
	return kit
}

// folders names the features that have styles or labels.
func (a *Assets) folders() []string {
	names := slices.Collect(maps.Keys(builtIn().folders))
	for name := range a.styles {
		names = append(names, path.Dir(name))
	}
	slices.Sort(names)
	return slices.DeleteFunc(slices.Compact(names), func(name string) bool { return name == goOnly })
}

// paper overrides every other style sheet, so it ends each that a page loads.
const paper = "book/print.css"

// sheet joins the features' style sheets. A later feature overrides an earlier one.
func (a *Assets) sheet(features ...string) string {
	var css strings.Builder
	names := slices.Sorted(maps.Keys(a.styles))
	for _, feature := range features {
		for _, name := range names {
			if path.Dir(name) == feature && name != paper {
				css.WriteString(a.styles[name])
			}
		}
	}
	return css.String() + a.styles[paper]
}

// labelsOf returns those of the labels that the features' folders define.
func labelsOf(labels label.Set, features ...string) label.Set {
	some := label.Set{}
	for _, feature := range features {
		for _, key := range builtIn().folders[feature] {
			some[key] = labels[key]
		}
	}
	return some
}

// spriteOf returns the shapes of the features' pictures.
func spriteOf(features ...string) string {
	common, pieces := diagram.SpriteParts()
	switch figures, boards := slices.Contains(features, "figures"), slices.Contains(features, "boards"); {
	case figures && boards:
		return diagram.Sprite()
	case figures:
		return common
	case boards:
		return pieces
	}
	return ""
}

func toJSON(value any) string {
	data, _ := json.Marshal(value) // maps of strings always encode
	return string(data)
}
