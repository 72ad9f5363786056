// Package branching lists every board that has one queen in each column.
package branching

const n = 8

var pos [n]int

// put receives each finished board. The lesson declares its own.
var put func()

func set(i int) {
	if i == n {
		put()
		return
	}
	for j := range n {
		pos[i] = j
		set(i + 1)
	}
}
