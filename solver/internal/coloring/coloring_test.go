package coloring

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func proper(painted []int) bool {
	for v, near := range graph {
		if slices.ContainsFunc(near, func(w int) bool { return painted[w] == painted[v] }) {
			return false
		}
	}
	return true
}

// colorable tries every list of k colours, as an odometer would.
func colorable(k int) bool {
	painted := make([]int, len(graph))
	for !proper(painted) {
		v := slices.IndexFunc(painted, func(c int) bool { return c < k-1 })
		if v < 0 {
			return false
		}
		painted[v]++
		clear(painted[:v])
	}
	return true
}

func TestPaintAgreesWithEveryColoring(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for round := range 160 { // the first round has the lesson's graph
		for k := 1; k <= 4; k++ {
			colors = make([]int, len(graph))
			ok := paint(0, k)
			stray := func(c int) bool { return c > k || ok != (c > 0) }
			if ok != colorable(k) || ok && !proper(colors) || slices.ContainsFunc(colors, stray) {
				t.Fatalf("%v with %d colours: %v, %v", graph, k, ok, colors)
			}
		}
		graph = make([][]int, round/20)
		for v := range graph {
			for w := range v {
				if random.IntN(5) <= round%5 {
					graph[v], graph[w] = append(graph[v], w), append(graph[w], v)
				}
			}
		}
	}
}
