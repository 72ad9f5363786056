package bishops

import (
	"fmt"
	"io"
)

// A Success continuation is what to do with a solution.
type Success func(bs Sol) (Sol, bool)

// A Failure continuation is what to do when there is no solution.
type Failure func() (Sol, bool)

// SolveCPS extends s with squares of s.Rest, in order, until p holds. It
// returns what sc makes of that solution, or what fc returns if there is none.
//
// Go keeps a stack frame for every tail call, so the stack grows with the
// number of states visited, and a long search is a fatal stack overflow.
// [SolveBounded] is the same search without that limit.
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
	return SolveCPS(p, without, sc, fc)
}

// A thunk is a call put off until later. Making the call gives the next thunk,
// or nil when nothing is left to do.
type thunk func() thunk

// bounce is [SolveCPS] with each tail call returned as a thunk, not made.
func bounce(
	p Goal, s State, sc func(Sol) thunk, fc thunk,
) thunk {
	bs := s.Bishops
	if p(bs) {
		return sc(bs)
	}
	if len(s.Rest) == 0 {
		return fc
	}
	x := s.Rest[0]
	xs := s.Rest[1:]
	without := State{Bishops: bs, Rest: xs}
	retry := func() thunk {
		return bounce(p, without, sc, fc)
	}
	if Safe(Cons(x, bs)) {
		with := State{Bishops: Cons(x, bs), Rest: xs}
		return func() thunk {
			return bounce(p, with, sc, retry)
		}
	}
	return retry
}

// SolveBounded visits the same states as [SolveCPS], in the same order, on a
// stack of constant depth. It returns the first bishops that satisfy p, or
// false if there are none.
func SolveBounded(p Goal, s State) (found Sol, ok bool) {
	succeed := func(answer Sol) thunk {
		found, ok = answer, true
		return nil
	}
	giveUp := func() thunk { return nil }
	next := bounce(p, s, succeed, giveUp)
	for next != nil {
		next = next()
	}
	return found, ok
}

// CPS returns the first safe n×n board with m bishops that [SolveBounded]
// finds, or false if there is none. It is the board that [Direct] returns.
func CPS(n, m int) (Sol, bool) {
	return SolveBounded(Exactly(m), Init(n))
}

// MaximumCPS returns how many bishops fit on an n×n board, by trying 1, 2, 3, …
// until [CPS] fails. Before each try it writes "Trying m" to w, ignoring errors.
// The last try visits every safe board, which is out of reach from n = 8 on;
// [Most] gives the same number at once.
func MaximumCPS(w io.Writer, n int) int {
	for m := 1; ; m++ {
		fmt.Fprintln(w, "Trying", m)
		if _, ok := CPS(n, m); !ok {
			return m - 1
		}
	}
}
