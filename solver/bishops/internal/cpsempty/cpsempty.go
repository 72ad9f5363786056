// Package cpsempty is stage 2 of the search with continuations: no squares are left.
package cpsempty

import "example.com/boardbook/solver/bishops"

// The names that a lesson has already declared when it reaches this stage.
type (
	Sol     = bishops.Sol
	State   = bishops.State
	Goal    = bishops.Goal
	Success = bishops.Success
	Failure = bishops.Failure
)

// SolveCPS also fails if s has no square left, and panics if it has one.
func SolveCPS(
	p Goal, s State, sc Success, fc Failure,
) (Sol, bool) {
	bs := s.Bishops
	if p(bs) {
		return sc(bs)
	}
	if len(s.Rest) == 0 {
		return fc()
	}
	panic("not written yet: a square is left")
}
