// Package firsttry is the lecture's first attempt: one plain loop, which gives
// one board.
package firsttry

const n = 8

var pos [n]int

// put receives each finished board. The lesson declares its own.
var put func()

func set() {
	for i := range n {
		pos[i] = i
	}
	put()
}
