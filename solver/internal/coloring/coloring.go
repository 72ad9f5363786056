// Package coloring colours a graph by backtracking. The lesson "smarter" quotes it.
package coloring

// graph lists each node's neighbours. Here a node is an exam, and an edge says
// that some student takes both.
var graph = [][]int{
	0: {1, 2, 5},
	1: {0, 3, 4},
	2: {0, 4, 5},
	3: {1, 4, 6},
	4: {1, 2, 3, 5, 6},
	5: {0, 2, 4},
	6: {3, 4},
}

// colors holds each node's colour, from 1, or 0 if it has none yet.
var colors = make([]int, len(graph))

// allowed reports whether no neighbour of v has the colour c.
func allowed(v, c int) bool {
	for _, w := range graph[v] {
		if colors[w] == c {
			return false
		}
	}
	return true
}

// paint colours the nodes from v on with at most k colours, and reports whether
// it could. If not, colors is as it was.
func paint(v, k int) bool {
	if v == len(graph) {
		return true // record: leave colors as it is
	}
	for c := 1; c <= k; c++ {
		if allowed(v, c) { // check
			colors[v] = c      // choose
			if paint(v+1, k) { // explore
				return true
			}
			colors[v] = 0 // undo
		}
	}
	return false
}
