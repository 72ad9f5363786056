// Package lastrow keeps the row of the latest queen in k, and avoids the rows
// beside it. Nothing restores k when a queen is taken back, so it goes stale.
package lastrow

const n = 8

var pos [n]int

var flag [n]bool

var k int

// put receives each finished board. The lesson declares its own.
var put func()

func set(i int) {
	if i == n {
		put()
		return
	}
	for j := range n {
		if !flag[j] && j != k+1 && j != k-1 {
			pos[i] = j
			k = j
			flag[j] = true
			set(i + 1)
			flag[j] = false
		}
	}
}
