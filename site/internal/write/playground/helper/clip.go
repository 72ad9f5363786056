package helper

import (
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/boardbook/site/internal/cell/output"
)

// What a page can lay out many times a second is far less than what a program
// may print. These budgets are in bytes of text; a line or a figure counts for more.
const (
	headBudget = 200_000
	tailBudget = 20_000
	lineCost   = 64
	figureCost = 1500
)

// clip keeps, of too many records, the beginning and the end, with the note
// between. It may reorder the slice that it is given.
func clip(records []output.Record, note string) []output.Record {
	total := 0
	for _, r := range records {
		total += cost(r)
	}
	if total <= headBudget+tailBudget {
		return records
	}
	head := take(records, headBudget, false)
	slices.Reverse(records)
	tail := take(records, tailBudget, true)
	slices.Reverse(tail)
	// Separate records are separate boxes, so the newest lines are always in view.
	return slices.Concat(head, []output.Record{{Kind: output.KindText, Text: note}}, tail)
}

func cost(r output.Record) int {
	if r.Kind == output.KindText {
		return len(r.Text) + lineCost*strings.Count(r.Text, "\n")
	}
	return figureCost + len(r.Data)
}

// take returns as many of the first records as the budget allows, and a part
// of the text that follows them. It always returns something.
func take(records []output.Record, budget int, fromEnd bool) []output.Record {
	var kept []output.Record
	for _, r := range records {
		if cost(r) > budget {
			if r.Kind == output.KindText {
				r.Text = cut(r.Text, budget, fromEnd)
			} else if len(kept) > 0 {
				return kept
			}
			return append(kept, r)
		}
		kept, budget = append(kept, r), budget-cost(r)
	}
	return kept
}

// cut returns the start or the end of a text, in whole lines if it has several.
func cut(text string, budget int, fromEnd bool) string {
	size := 0
	for ; budget > 0 && size < len(text); size++ {
		at := size
		if fromEnd {
			at = len(text) - 1 - size
		}
		if budget--; text[at] == '\n' {
			budget -= lineCost
		}
	}
	if !fromEnd {
		for size < len(text) && size > 0 && !utf8.RuneStart(text[size]) {
			size--
		}
		if end := strings.LastIndexByte(text[:size], '\n'); end > 0 {
			size = end + 1
		}
		return text[:size]
	}
	text = strings.ToValidUTF8(text[len(text)-size:], "")
	if _, rest, _ := strings.Cut(text, "\n"); rest != "" {
		return rest
	}
	return text
}
