// Package cpsgoal is stage 1 of the search with continuations: the goal holds.
package cpsgoal

import "example.com/boardbook/solver/bishops"

// The names that a lesson has already declared when it reaches this stage.
type (
	Sol     = bishops.Sol
	State   = bishops.State
	Goal    = bishops.Goal
	Success = bishops.Success
	Failure = bishops.Failure
)

// SolveCPS succeeds if s meets the goal, and panics otherwise.
func SolveCPS(
	p Goal, s State, sc Success, fc Failure,
) (Sol, bool) {
	bs := s.Bishops
	if p(bs) {
		return sc(bs)
	}
	panic("not written yet: the goal does not hold")
}
