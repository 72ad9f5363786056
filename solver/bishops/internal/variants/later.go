package variants

import "slices"

// StepsLater is bishops.Steps, except that each new state keeps only the
// squares after the one it took. So a set of squares is met in one order only.
func StepsLater(s State) []State {
	var next []State
	for i, b := range s.Rest {
		if Safe(Cons(b, s.Bishops)) {
			next = append(next, State{
				Bishops: Cons(b, s.Bishops),
				Rest:    s.Rest[i+1:],
			})
		}
	}
	return next
}

// SearchWith is bishops.Search from one state, with a choice of steps.
func SearchWith(
	steps func(State) []State, p Goal, start State,
) (Sol, bool) {
	todo := []State{start}
	for len(todo) > 0 {
		s := todo[0]
		if p(s.Bishops) {
			return s.Bishops, true
		}
		todo = slices.Replace(todo, 0, 1, steps(s)...)
	}
	return nil, false
}
