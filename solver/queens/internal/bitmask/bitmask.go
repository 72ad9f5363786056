// Package bitmask is anysize with each array of flags packed into an integer,
// whose bit j stands for row j of the column being filled.
package bitmask

import "math/bits"

const n = 8

const all = 1<<n - 1

var pos [n]int

// put receives each finished board. The lesson declares its own.
var put func()

func set(i int, rows, up, down uint32) {
	if i == n {
		put()
		return
	}
	free := all &^ (rows | up | down)
	for free != 0 {
		bit := free & -free
		free ^= bit
		pos[i] = bits.TrailingZeros32(bit)
		set(i+1, rows|bit,
			(up|bit)>>1, (down|bit)<<1)
	}
}
