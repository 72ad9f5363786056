// Package continuetry is breakguard with continue. It keeps only neighbouring
// columns out of each other's rows.
package continuetry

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
			continue
		}
		set(i + 1)
	}
}
