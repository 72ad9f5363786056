package bishops

import "slices"

// A Sol is a solution, whole or partial: the squares that hold a bishop.
type Sol = []Pos

// A State is a point that a search has reached.
type State struct {
	Bishops Sol
	Rest    []Pos
}

// A Goal reports whether a search may stop at bs. A search calls it exactly
// once for each state that it visits.
type Goal func(bs Sol) bool

// IsValidState reports whether the bishops of s are safe.
func IsValidState(s State) bool {
	return Safe(s.Bishops)
}

// Steps returns the safe states that have one bishop more than s, in the order
// of s.Rest. Each keeps all the other squares of s.Rest, earlier ones included.
func Steps(s State) []State {
	var next []State
	for _, b := range s.Rest {
		if Safe(Cons(b, s.Bishops)) {
			next = append(next, State{
				Bishops: Cons(b, s.Bishops),
				Rest:    Del(b, s.Rest),
			})
		}
	}
	return next
}

// Search returns the first bishops that satisfy p, going depth first from each
// of the states in turn, or false if there are none.
func Search(p Goal, states []State) (Sol, bool) {
	todo := slices.Clone(states)
	for len(todo) > 0 {
		s := todo[0]
		if p(s.Bishops) {
			return s.Bishops, true
		}
		todo = slices.Replace(todo, 0, 1, Steps(s)...)
	}
	return nil, false
}

// Init returns the state of an empty n×n board, with every square yet to try.
func Init(n int) State {
	return State{Bishops: nil, Rest: Board(n)}
}

// Exactly returns the goal of having m bishops.
func Exactly(m int) Goal {
	return func(bs Sol) bool {
		return len(bs) == m
	}
}

// Direct returns the first safe n×n board with m bishops that [Search] finds,
// or false if there is none. It meets each set of squares in every order, so
// 8×8 with 20 takes billions of states.
func Direct(n, m int) (Sol, bool) {
	return Search(Exactly(m), []State{Init(n)})
}
