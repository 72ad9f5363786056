package fence

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"example.com/boardbook/site/internal/read/source"
)

var foreignGo = regexp.MustCompile(`^(?i)(?:\{code(?:-cell|-block)?\} *(?:go|golang)\b|(?:go|golang)[:=!]\S*)`)

var foreignDiagram = regexp.MustCompile(`^(?i)(?:mermaid|plantuml)\b`)

// Listing returns the id and caption of a fence that is not Go, and what in its
// info string has no effect although the author may expect one.
func Listing(info string) (id, caption string, slips []error) {
	if typed := foreignGo.FindString(info); typed != "" {
		return "", "", []error{fmt.Errorf("```%s is another tool's syntax, so the code is not run; write ```go, or ```go {caption=\"main.go\"} to show a name", source.Short(typed))}
	}
	if drawn := foreignDiagram.FindString(info); drawn != "" {
		slips = append(slips, fmt.Errorf("```%s is a diagram for another tool, and is shown as its source; link to an image of it, or write ```text to show the source", drawn))
	}
	text := afterLanguage(info)
	attributes, err := split(text)
	for _, a := range attributes {
		switch {
		case a.name == "id":
			if err := CheckID(a.value); err != nil {
				slips = append(slips, err)
			} else {
				id = a.value
			}
		case a.name == "caption":
			caption = strings.TrimSpace(a.value)
		case slices.Contains(names, a.name) && a.value != "norun":
			slips = append(slips, fmt.Errorf("%s= is ignored, as only a go fence is a cell; remove it, or to run another language beside Go give a cell twin=", a.name))
		}
	}
	if err != nil && (strings.Contains(text, "#") && id == "" || strings.Contains(text, "caption") && caption == "") {
		slips = append(slips, err)
	}
	return id, caption, slips
}
