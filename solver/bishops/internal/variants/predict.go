package variants

import (
	"slices"

	"example.com/boardbook/solver/bishops"
	"example.com/boardbook/solver/board"
)

// Predict returns how many states a list of states visits on its way to m
// bishops on an n×n board: once with later squares only, and once in every
// order. It does only the first search's work, and counts the orders of each
// set without trying them. The numbers must fit an int64, as they do up to 8×8.
func Predict(n, m int) (later, every int64) {
	var goal []board.Square
	walkSets(nil, bishops.Board(n), func(bs []board.Square) bool {
		if len(bs) == m {
			goal = slices.Clone(bs)
			slices.Reverse(goal)
		}
		return len(bs) == m
	})
	walkSets(nil, bishops.Board(n), func(bs []board.Square) bool {
		later++
		every += ordersBefore(bs, goal)
		return len(bs) == m
	})
	return later, every
}

// walkSets visits each safe extension of bs once, in the searches' order, until
// stop holds.
func walkSets(bs, rest []board.Square, stop func([]board.Square) bool) bool {
	if stop(bs) {
		return true
	}
	var open []board.Square
	for _, x := range rest {
		if bishops.Safe(bishops.Cons(x, bs)) {
			open = append(open, x)
		}
	}
	for i, x := range open {
		if walkSets(bishops.Cons(x, bs), open[i+1:], stop) {
			return true
		}
	}
	return false
}

// ordersBefore counts the orders of set that a search meets no later than goal,
// which is in reading order, or empty if the search fails. Such an order follows
// goal for k squares, and then ends, or turns off to an earlier square and goes
// on in any way.
func ordersBefore(set, goal []board.Square) int64 {
	if len(goal) == 0 {
		return permutations(len(set))
	}
	var orders int64
	for k, next := range goal {
		if k == len(set) {
			break
		}
		earlier := -k
		for _, b := range set {
			if b.Row < next.Row || b.Row == next.Row && b.Col < next.Col {
				earlier++
			}
		}
		orders += int64(earlier) * permutations(len(set)-k-1)
		if !slices.Contains(set, next) {
			return orders
		}
	}
	return orders + 1
}

func permutations(k int) int64 {
	product := int64(1)
	for i := 2; i <= k; i++ {
		product *= int64(i)
	}
	return product
}
