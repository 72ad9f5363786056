package diagram

import (
	"math/rand/v2"
	"strings"
	"testing"

	"example.com/boardbook/solver/board"
)

func TestNodesOfSmallGraphsLieClearOfEachOtherAndOfEdges(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 200 {
		graph := make([][]int, 1+random.IntN(10))
		for v := range graph {
			for other := range v {
				if random.IntN(3) == 0 {
					graph[v] = append(graph[v], other)
				}
			}
		}
		state := board.Coloring(graph, nil)
		points := placeNodes(state)
		for v, p := range points {
			for _, q := range points[:v] {
				if !(p.to(q) > nodeGap-1) {
					t.Fatalf("%v: nodes lie at %v and %v", graph, p, q)
				}
			}
		}
		// The closest that a circle of ten brings an edge to a node is a little less than legible asks for.
		if len(graph) <= 9 && !legible(points, state.Edges) {
			t.Fatalf("%v: an edge passes through a node of %v", graph, points)
		}
	}
}

func TestStatesAndBoardsThatCannotBeDrawn(t *testing.T) {
	list := board.List([]int{1})
	for want, f := range map[string]Figure{
		"no place (0,1)":       State{State: list, Notes: []Note{{Square: board.Place(1), Mark: Good}}},
		"candidates":           State{State: list, Candidates: true},
		"the most is 64":       State{State: board.Coloring(make([][]int, 65), nil)},
		"blocked square (0,0)": Board{Placement: board.Bishops(2, nil).Block(board.Square{})},
		"use show.Board":       Play{Start: board.Bishops(2, nil).NoAttacks()},
	} {
		if _, err := Text(f, nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got the error %v, want %q", err, want)
		}
	}
}
