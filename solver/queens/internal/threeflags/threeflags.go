// Package threeflags is the lecture's solution: flags for the rows, and for the
// 15 diagonals that run each way.
package threeflags

const n = 8

var pos [n]int

var flagA [n]bool

var flagB [15]bool

var flagC [15]bool

// mark raises or lowers the flags of row j and of the diagonals b and c.
func mark(j, b, c int, taken bool) {
	flagA[j] = taken
	flagB[b] = taken
	flagC[c] = taken
}

// put receives each finished board. The lesson declares its own.
var put func()

func set(i int) {
	if i == n {
		put()
		return
	}
	for j := range n {
		b, c := i+j, i-j+7
		if !flagA[j] && !flagB[b] && !flagC[c] {
			pos[i] = j
			mark(j, b, c, true)
			set(i + 1)
			mark(j, b, c, false)
		}
	}
}
