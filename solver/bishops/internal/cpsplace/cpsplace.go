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
	bs := s.Bishops
	if p(bs) {
		return sc(bs)
	}
	if len(s.Rest) == 0 {
		return fc()
	}
	x := s.Rest[0]
	xs := s.Rest[1:]
	without := State{Bishops: bs, Rest: xs}
	if Safe(Cons(x, bs)) {
		with := State{Bishops: Cons(x, bs), Rest: xs}
		retry := func() (Sol, bool) {
			return SolveCPS(p, without, sc, fc)
		}
		return SolveCPS(p, with, sc, retry)
	}
	panic("not written yet: the square is not safe")
}
