// Package cpscheck is stage 3 of the search with continuations: is the next square safe?
package cpscheck

import "example.com/boardbook/solver/bishops"

// The names that a lesson has already declared when it reaches this stage.
type (
	Sol     = bishops.Sol
	State   = bishops.State
	Goal    = bishops.Goal
	Success = bishops.Success
	Failure = bishops.Failure
)

// The functions that a lesson has already declared.
var (
	Cons = bishops.Cons
	Safe = bishops.Safe
)

// SolveCPS also tests the next square, and panics with the verdict.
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
	x := s.Rest[0]
	if Safe(Cons(x, bs)) {
		panic("not written yet: the square is safe")
	}
	panic("not written yet: the square is not safe")
}
