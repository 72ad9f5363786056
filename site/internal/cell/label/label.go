// Package label layers, looks up and fills in the words of one language. It is
// pure, and also runs in the browser.
package label

import (
	"maps"

	"example.com/boardbook/solver/diagram"
)

// A Set holds the text of each label in one language. The nil Set knows none.
type Set map[string]string

// With returns a new Set in which each layer lies over those before it. A
// page's labels are web.Labels(lang).With(the book's).With(the page's own).
func (s Set) With(layers ...map[string]string) Set {
	all := make(Set, len(s))
	maps.Copy(all, s)
	for _, layer := range layers {
		maps.Copy(all, layer)
	}
	return all
}

// Text returns a label's text, or an unknown label as it is.
func (s Set) Text(key string) string {
	if text, ok := s[key]; ok {
		return text
	}
	return key
}

// Say returns a label's text with the arguments in the place of {0}, {1}…
// Integers get thousands separators, so pass a line number as a string.
//
// The solver does the filling, because it has to work with no site around it.
func (s Set) Say(key string, args ...any) string {
	return diagram.NewLabel(key, args...).In(s.Text)
}
