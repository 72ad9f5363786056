// Package breakwrap is breaktry as Python runs it, where pos[-1] is the last
// element. It finds nothing.
package breakwrap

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
		if pos[(i-1+n)%n] == pos[i] {
			break
		}
		set(i + 1)
	}
}
