// Package twoflags tries to guard the diagonals with a second array of flags.
// Indexed by row like the first, it is only a copy of it.
package twoflags

const n = 8

var pos [n]int

var flag [n]bool

var twoFlag [n]bool

// put receives each finished board. The lesson declares its own.
var put func()

func set(i int) {
	if i == n {
		put()
		return
	}
	for j := range n {
		if !flag[j] && !twoFlag[j] {
			pos[i] = j
			flag[j] = true
			twoFlag[j] = true
			set(i + 1)
			flag[j] = false
			twoFlag[j] = false
		}
	}
}
