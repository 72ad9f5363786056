package edition

import (
	"slices"
	"strings"
)

// The marks that markChanges gives to lines.
const (
	changed  = "changed"   // the line is new, or differs
	cutAbove = "cut-above" // lines were removed before it, and none put in their place
	cutBelow = "cut-below" // likewise, after the last line
)

// markChanges returns a mark, or "", for each line of after. Spacing and blank
// lines do not count, so wrapping code in a loop marks only the loop.
func markChanges(before, after string) []string {
	old, now := filledLines(before), filledLines(after)
	if len(now) == 0 {
		return nil
	}
	marks := make([]string, now[len(now)-1].index+1)
	i, j := 0, 0
	for _, kept := range append(commonLines(old, now), pair{len(old), len(now)}) {
		cut := slices.ContainsFunc(old[i:kept.old], line.speaks)
		switch {
		case kept.now > j:
			for _, line := range now[j:kept.now] {
				marks[line.index] = changed
			}
		case cut && j < len(now):
			marks[now[j].index] = cutAbove
		case cut:
			marks[len(marks)-1] = cutBelow
		}
		i, j = kept.old+1, kept.now+1
	}
	return marks
}

type line struct {
	index int
	text  string
	words string // the text with its spacing evened out
}

// speaks reports whether the line does more than close a bracket.
func (l line) speaks() bool { return strings.Trim(l.words, "})],") != "" }

// filledLines returns the lines that are not blank.
func filledLines(code string) []line {
	var lines []line
	for i, text := range strings.Split(code, "\n") {
		if words := strings.Fields(text); len(words) > 0 {
			lines = append(lines, line{i, text, strings.Join(words, " ")})
		}
	}
	return lines
}

// A pair holds the places of a line that two versions share.
type pair struct{ old, now int }

// commonLines returns the lines that two versions share, in order.
func commonLines(old, now []line) []pair {
	var common []pair
	start, end := 0, 0
	for start < min(len(old), len(now)) && old[start].text == now[start].text {
		common = append(common, pair{start, start})
		start++
	}
	for start+end < min(len(old), len(now)) && old[len(old)-1-end].text == now[len(now)-1-end].text {
		end++
	}
	for _, p := range align(old[start:len(old)-end], now[start:len(now)-end]) {
		common = append(common, pair{start + p.old, start + p.now})
	}
	for k := end; k > 0; k-- {
		common = append(common, pair{len(old) - k, len(now) - k})
	}
	return common
}

// align returns a common subsequence of the greatest likeness, or none if that
// would take too long to find.
func align(old, now []line) []pair {
	const maxComparisons = 1 << 22
	if len(old) == 0 || len(now) > maxComparisons/len(old) {
		return nil
	}
	// best[i][j] is the greatest likeness of old[i:] and now[j:].
	best := make([][]int32, len(old)+1)
	best[len(old)] = make([]int32, len(now)+1)
	for i := len(old) - 1; i >= 0; i-- {
		best[i] = make([]int32, len(now)+1)
		for j := len(now) - 1; j >= 0; j-- {
			best[i][j] = max(best[i+1][j], best[i][j+1], best[i+1][j+1]+likeness(old[i], now[j]))
		}
	}
	var pairs []pair
	for i, j := 0, 0; i < len(old) && j < len(now); {
		switch like := likeness(old[i], now[j]); {
		case like > 0 && best[i][j] == best[i+1][j+1]+like:
			pairs = append(pairs, pair{i, j})
			i, j = i+1, j+1
		case best[i][j] == best[i+1][j]:
			i++
		default:
			j++
		}
	}
	return pairs
}

// likeness favours a statement over any few closing braces. It also favours a
// line that kept its indentation, so that of several braces the new one is marked.
func likeness(a, b line) int32 {
	if a.words != b.words {
		return 0
	}
	var like int32 = 1
	if a.speaks() {
		like = 8
	}
	if a.text == b.text {
		like++
	}
	return like
}
