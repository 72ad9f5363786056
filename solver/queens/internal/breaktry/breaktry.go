// Package breaktry tries to keep rows apart by comparing each queen with the
// one before. Column 0 has none before it, so it panics.
package breaktry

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
		if pos[i-1] == pos[i] {
			break
		}
		set(i + 1)
	}
}
