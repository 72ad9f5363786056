package source

import (
	"fmt"
	"slices"
	"strings"

	"example.com/boardbook/site/internal/diag"
)

// Suggest returns the advice for a word that should have been one of a few
// names: the nearest, or else all of them.
func Suggest(word string, names ...string) string {
	if name := diag.Nearest(word, slices.Values(names)); name != "" {
		return fmt.Sprintf("did you mean %q?", name)
	}
	last := len(names) - 1
	return "use " + strings.Join(names[:last], ", ") + " or " + names[last]
}

// Short cuts text to a length that a message can quote.
func Short(text string) string {
	if short := fmt.Sprintf("%.80s", text); short != text {
		return short + "…"
	}
	return text
}
