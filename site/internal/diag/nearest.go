package diag

import (
	"iter"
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
	startsAlike := func(name string) bool { return word != "" && strings.HasPrefix(strings.ToLower(name), word[:1]) }
	before := func(a, b string) bool { // a slip is seldom in the first letter
		return startsAlike(a) && !startsAlike(b) || startsAlike(a) == startsAlike(b) && a < b
	}
	for name := range names {
		if gap := utf8.RuneCountInString(name) - length; max(gap, -gap) > least {
			continue
		}
		distance := levenshtein.ComputeDistance(word, strings.ToLower(name))
		if distance < least || distance == least && (best == "" || before(name, best)) {
			best, least = name, distance
		}
	}
	return best
}
