package source

import (
	"fmt"
	"iter"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
)

// Nearest returns the name that word is most likely a slip for, or "" if none
// is close. The order of names does not matter.
func Nearest(word string, names iter.Seq[string]) string {
	length := utf8.RuneCountInString(word)
	if length > 200 {
		return ""
	}
	word = strings.ToLower(word)
	best, least := "", min(max(length/3, min(length/2, 2)), 4)
	for name := range names {
		if gap := utf8.RuneCountInString(name) - length; max(gap, -gap) > least {
			continue
		}
		distance := levenshtein.ComputeDistance(word, strings.ToLower(name))
		if distance < least || distance == least && (best == "" || name < best) {
			best, least = name, distance
		}
	}
	return best
}

// Suggest returns the advice for a word that should have been one of a few
// names: the nearest, or else all of them.
func Suggest(word string, names ...string) string {
	if name := Nearest(word, slices.Values(names)); name != "" {
		return fmt.Sprintf("did you mean %q?", name)
	}
	last := len(names) - 1
	return "use " + strings.Join(names[:last], ", ") + " or " + names[last]
}

// Short cuts text to a length that a message can quote.
func Short(text string) string {
	count := 0
	for i := range text {
		if count++; count > 80 {
			return text[:i] + "…"
		}
	}
	return text
}
