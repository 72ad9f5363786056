// Package cpsplace is stage 4 of the search with continuations: place a bishop.
package cpsplace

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

// SolveCPS also places a bishop on a safe square, and panics at an unsafe one.
func SolveCPS(
	p Goal, s State, sc Success, fc Failure,
) (Sol, bool) {
	if p(s.Bishops) {
		return sc(s.Bishops)
	}
	if len(s.Rest) == 0 {
		return fc()
	}
	x, xs := s.Rest[0], s.Rest[1:]
	with := State{Bishops: Cons(x, s.Bishops), Rest: xs}
	without := State{Bishops: s.Bishops, Rest: xs}
	if Safe(with.Bishops) {
		retry := func() (Sol, bool) {
			return SolveCPS(p, without, sc, fc)
		}
		return SolveCPS(p, with, sc, retry)
	}
	panic("not written yet: the square is not safe")
}
