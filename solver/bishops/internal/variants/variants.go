// Package variants holds the searches that the lecture does not write, for
// comparison with the two that it does: a list of states that tries later
// squares only, continuations that try every order, and an explicit stack.
package variants

import "example.com/boardbook/solver/bishops"

// The names that a lesson has already declared.
type (
	Sol   = bishops.Sol
	State = bishops.State
	Goal  = bishops.Goal
)

// The functions that a lesson has already declared.
var (
	Cons = bishops.Cons
	Del  = bishops.Del
	Safe = bishops.Safe
)

type thunk func() thunk
