// Package prevrow is lastrow as it was meant: it avoids the rows beside the
// previous column's queen. Queens further apart still share diagonals.
package prevrow

const n = 8

var pos [n]int

var flag [n]bool

// touches reports whether column i, row j is diagonally next to the queen of
// the previous column.
func touches(i, j int) bool {
	if i == 0 {
		return false
	}
	k := pos[i-1]
	return j == k+1 || j == k-1
}

// put receives each finished board. The lesson declares its own.
var put func()

func set(i int) {
	if i == n {
		put()
		return
	}
	for j := range n {
		if !flag[j] && !touches(i, j) {
			pos[i] = j
			flag[j] = true
			set(i + 1)
			flag[j] = false
		}
	}
}
