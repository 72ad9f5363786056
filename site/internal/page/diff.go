package page

import "strings"

// The classes that markChanges gives to lines.
const (
	changed  = "changed"   // the line is new, or differs
	cutAbove = "cut-above" // lines were removed before it, and none put in their place
	cutBelow = "cut-below" // likewise, after the last line
)

// markChanges returns a class, or "", for each line of after. Indentation and
// blank lines do not count, so wrapping code in a loop marks only the loop.
func markChanges(before, after string) []string {
	old, _ := filledLines(before)
	now, places := filledLines(after)
	if len(now) == 0 {
		return nil
	}
	marks := make([]string, places[len(places)-1]+1)
	i, j := 0, 0
	for _, kept := range append(commonLines(old, now), pair{len(old), len(now)}) {
		switch {
		case kept.now > j:
			for _, place := range places[j:kept.now] {
				marks[place] = changed
			}
		case kept.old > i && j < len(now):
			marks[places[j]] = cutAbove
		case kept.old > i:
			marks[places[j-1]] = strings.TrimSpace(marks[places[j-1]] + " " + cutBelow)
		}
		i, j = kept.old+1, kept.now+1
	}
	return marks
}

// filledLines returns the lines that are not blank, with their spacing evened out, and their indexes.
func filledLines(code string) (lines []string, places []int) {
	for i, line := range strings.Split(code, "\n") {
		if words := strings.Fields(line); len(words) > 0 {
			lines, places = append(lines, strings.Join(words, " ")), append(places, i)
		}
	}
	return lines, places
}

const maxComparisons = 1 << 22

// A pair holds the indexes of a line that two versions share.
type pair struct{ old, now int }

// commonLines returns a longest common subsequence. Where the part that differs
// is too long to compare, it settles for the common start and end.
func commonLines(old, now []string) []pair {
	var common []pair
	start, end := 0, 0
	for start < min(len(old), len(now)) && old[start] == now[start] {
		common = append(common, pair{start, start})
		start++
	}
	for start+end < min(len(old), len(now)) && old[len(old)-1-end] == now[len(now)-1-end] {
		end++
	}
	a, b := old[start:len(old)-end], now[start:len(now)-end]
	if len(a)*len(b) <= maxComparisons {
		// longest[i][j] is the length of the answer for a[i:] and b[j:].
		longest := make([][]int32, len(a)+1)
		longest[len(a)] = make([]int32, len(b)+1)
		for i := len(a) - 1; i >= 0; i-- {
			longest[i] = make([]int32, len(b)+1)
			for j := len(b) - 1; j >= 0; j-- {
				if a[i] == b[j] {
					longest[i][j] = longest[i+1][j+1] + 1
				} else {
					longest[i][j] = max(longest[i+1][j], longest[i][j+1])
				}
			}
		}
		for i, j := 0, 0; i < len(a) && j < len(b); {
			switch {
			case a[i] == b[j]:
				common = append(common, pair{start + i, start + j})
				i, j = i+1, j+1
			case longest[i+1][j] >= longest[i][j+1]:
				i++
			default:
				j++
			}
		}
	}
	for k := end; k > 0; k-- {
		common = append(common, pair{len(old) - k, len(now) - k})
	}
	return common
}
