// Package misplaced is rowflags as the lecture indents it, with the flags and
// the call outside the if. The test then stops no branch.
package misplaced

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
		}
		flag[j] = true
		set(i + 1)
		flag[j] = false
	}
}
