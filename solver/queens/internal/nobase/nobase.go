// Package nobase is the lecture's recursion as printed, with no base case. It
// runs off the end of the board.
package nobase

const n = 8

var pos [n]int

func set(i int) {
	for j := range n {
		pos[i] = j
		set(i + 1)
	}
}
