// Package breakguard is breaktry without the panic. Its break throws away the
// rows below a clash, so every queen must stand above the one before.
package breakguard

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
		if i > 0 && pos[i-1] == pos[i] {
			break
		}
		set(i + 1)
	}
}
