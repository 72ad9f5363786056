package fence

import (
	"fmt"
	"slices"
	"strings"

	"example.com/boardbook/site/internal/diag"
)

// modeRun asks for a run where fences are listings. Elsewhere it changes nothing.
const modeRun = "run"

// A Need is the most that a go fence's attributes ask for. It decides what the
// fence is in a lesson with run: false.
type Need int

// The needs, from the least.
const (
	NeedsNothing Need = iota // it has no attributes, or only those of other tools
	NeedsCell                // it is to be shown as a cell
	NeedsRun
)

// withoutRun are the attributes that mean something on a cell that is not run.
var withoutRun = []string{"id", "from", "diff", "caption"}

// Needs returns what the attributes after a fence's language ask for. The error
// is for one that is ignored, but may be a slip for one of ours.
func Needs(text string) (need Need, slip error) {
	attributes, err := split(text)
	for _, a := range attributes {
		switch {
		case slices.Contains(withoutRun, a.name), a.name == "mode" && strings.EqualFold(strings.TrimSpace(a.value), "norun"):
			need = max(need, NeedsCell)
		case slices.Contains(names, a.name):
			need = NeedsRun
		default:
			if nearest := diag.Nearest(a.name, slices.Values(names)); nearest != "" {
				slip = fmt.Errorf("%s= is ignored, and the code is not run; did you mean %s=?", a.name, nearest)
			}
		}
	}
	if err != nil && slices.ContainsFunc(slices.Concat(names, modes), func(word string) bool { return strings.Contains(text, word) }) {
		slip = err
	}
	return need, slip
}
