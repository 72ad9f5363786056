// Package rowflags lists the boards that have one queen in each column and in
// each row, with a flag for every row that is taken.
package rowflags

const n = 8

var pos [n]int

var flag [n]bool

// put receives each finished board. The lesson declares its own.
var put func()

func set(i int) {
	if i == n {
		put()
		return
	}
	for j := range n {
		if !flag[j] {
			pos[i] = j
			flag[j] = true
			set(i + 1)
			flag[j] = false
		}
	}
}
