package bishops

import (
	"slices"
	"strings"
)

// IsIn reports whether x is one of bs.
func IsIn(bs []Pos, x Pos) bool {
	return slices.Contains(bs, x)
}

// DisplayRow returns row k of an n×n board as a line of text: 1 for a square
// in bs and 0 for any other, then a newline.
func DisplayRow(n, k int, bs []Pos) string {
	var line strings.Builder
	for _, p := range Cart([]int{k}, Upto(1, n)) {
		if IsIn(bs, p) {
			line.WriteString("1")
		} else {
			line.WriteString("0")
		}
	}
	return line.String() + "\n"
}

// Display returns all the rows of an n×n board, as [DisplayRow] writes them.
// Squares outside the board are ignored.
func Display(n int, bs []Pos) string {
	var text strings.Builder
	for _, k := range Upto(1, n) {
		text.WriteString(DisplayRow(n, k, bs))
	}
	return text.String()
}
