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
	additions := sync.OnceValue(func() map[string]asset { return a.additions(labels) })
	return func(features ...string) *Kit {
		kit, _ := made.LoadOrStore(strings.Join(features, " "), sync.OnceValue(func() *Kit {
			return a.kit(labels, additions(), slices.Concat(everywhere, features))
		}))
		return kit.(func() *Kit)()
	}
}

// An asset is a file that is named after its content.
type asset struct {
	path    string
	content []byte
}

func newAsset(name, text string) asset {
	content := []byte(text)
	return asset{Hashed("assets/"+name, content), content}
}

// additions returns, by feature, the file with which a script adds it to a page.
func (a *Assets) additions(labels label.Set) map[string]asset {
	all := map[string]asset{}
	for _, name := range a.folders() {
		parts := map[string]any{"css": a.sheet(name), "labels": labelsOf(labels, name), "sprite": spriteOf(name)}
		all[name] = newAsset("feature.js", "boardbookData("+toJSON(parts)+")")
	}
	return all
}

func (a *Assets) kit(labels label.Set, additions map[string]asset, features []string) *Kit {
	kit := &Kit{Sprite: spriteOf(features...), Files: map[string][]byte{}}
	add := func(file asset) string {
		kit.Files[file.path] = file.content
		return file.path
	}
	later := map[string]string{}
	for name, file := range additions {
		if !slices.Contains(features, name) {
			later[name] = add(file)
		}
	}
	kit.Style = add(newAsset("book.css", a.sheet(features...)))
	kit.Scripts = []string{add(newAsset("labels.js", "boardbookLabels="+toJSON(labelsOf(labels, features...))+";boardbookFeatures="+toJSON(later)))}
	for _, name := range features {
		if script, ok := a.Scripts[name]; ok {
			kit.Scripts = append(kit.Scripts, script)
		} else if _, ok := additions[name]; !ok {
			panic("the theme has no feature " + name)
		}
	}
	return kit
}

// folders names the features that have styles or labels.
func (a *Assets) folders() []string {
	names := slices.Collect(maps.Keys(builtIn(fallback).folders))
	for name := range a.Styles {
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
	names := slices.Sorted(maps.Keys(a.Styles))
	for _, feature := range features {
		for _, name := range names {
			if path.Dir(name) == feature && name != paper {
				css.WriteString(a.Styles[name])
			}
		}
	}
	return css.String() + a.Styles[paper]
}

// labelsOf returns those of the labels that the features' folders define.
func labelsOf(labels label.Set, features ...string) label.Set {
	some := label.Set{}
	for _, feature := range features {
		for _, key := range builtIn(fallback).folders[feature] {
			some[key] = labels[key]
		}
	}
	return some
}

// spriteOf returns the shapes of the features' pictures.
func spriteOf(features ...string) string {
	switch figures, boards := slices.Contains(features, "figures"), slices.Contains(features, "boards"); {
	case figures && boards:
		return diagram.Sprite()
	case figures:
		common, _ := diagram.SpriteParts()
		return common
	case boards:
		_, pieces := diagram.SpriteParts()
		return pieces
	}
	return ""
}

func toJSON(value any) string {
	data, _ := json.Marshal(value) // maps of strings always encode
	return string(data)
}
