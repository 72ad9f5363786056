package bishops

import (
	"context"
	"fmt"
	"io"
)

// A Method is a way for [Solve] to find a board.
type Method string

// The methods. The two searches return the same board. They do not consult
// [Most], so they try everything before they report that there is none.
const (
	MethodFast   Method = "fast"   // part of [Best]'s board, or none at once
	MethodDirect Method = "direct" // the search of [Direct]
	MethodCPS    Method = "cps"    // the search of [CPS]
)

// The largest n that each method, and [Count], accepts. For the searches this
// bounds memory only: they may run for ages on far smaller boards. At MaxCount,
// counting the best boards takes about a second, and some m over a minute.
const (
	MaxFast   = 1_000_000
	MaxDirect = 24
	MaxCPS    = 1_000
	MaxCount  = 150
)

// A SizeError reports a board size outside 1 to Max, or a negative number of
// bishops.
type SizeError struct {
	N, M int // the board size and the number of bishops asked for
	Max  int // the largest N accepted
}

// Error says which number was refused, and what is accepted.
func (e *SizeError) Error() string {
	if e.N < 1 || e.N > e.Max {
		return fmt.Sprintf("the board size must be from 1 to %d, not %d", e.Max, e.N)
	}
	return fmt.Sprintf("the number of bishops must be 0 or more, not %d", e.M)
}

func checkSize(n, m, limit int) error {
	if n < 1 || n > limit || m < 0 {
		return &SizeError{N: n, M: m, Max: limit}
	}
	return nil
}

// Options adjusts [Solve]. The zero value selects [MethodFast].
type Options struct {
	Method Method

	// Progress, if not nil, is called now and then during a search, on the
	// caller's goroutine, with the number of states visited so far.
	Progress func(states int64)
}

// Solve returns a safe n×n board with m bishops, or false if there is none.
// For as many as fit, pass [Most](n) as m.
//
// It returns a [*SizeError] unless m ≥ 0 and n is from 1 to the method's limit,
// and the context's error if that ends first.
func Solve(ctx context.Context, n, m int, opts Options) (Sol, bool, error) {
	var (
		limit int
		find  func(Goal) (Sol, bool)
	)
	switch opts.Method {
	case MethodFast, "":
		limit = MaxFast
		find = func(Goal) (Sol, bool) { return construct(n, m) }
	case MethodDirect:
		limit = MaxDirect
		find = func(p Goal) (Sol, bool) { return Search(p, []State{Init(n)}) }
	case MethodCPS:
		limit = MaxCPS
		find = func(p Goal) (Sol, bool) { return SolveBounded(p, Init(n)) }
	default:
		return nil, false, fmt.Errorf("unknown method %q; use fast, direct or cps", opts.Method)
	}
	if err := checkSize(n, m, limit); err != nil {
		return nil, false, err
	}
	bs, ok := find(watch(ctx, Exactly(m), opts.Progress))
	if err := ctx.Err(); err != nil {
		return nil, false, err
	}
	return bs, ok, nil
}

// construct returns m bishops of a best board. Taking bishops off a safe board
// leaves it safe.
func construct(n, m int) (Sol, bool) {
	if m > Most(n) {
		return nil, false
	}
	return Best(n)[:m], true
}

// progressEvery is the number of states between two reports of progress.
const progressEvery = 1 << 14

// watch returns a goal that also holds once ctx has ended. A search asks its
// goal at every state, so this stops it with no change to its code.
func watch(ctx context.Context, p Goal, progress func(int64)) Goal {
	var states int64
	return func(bs Sol) bool {
		states++
		if progress != nil && states%progressEvery == 0 {
			progress(states)
		}
		return ctx.Err() != nil || p(bs)
	}
}

// MaximumContext is [MaximumCPS] with the errors of [Solve]. It also stops at
// an error from w.
func MaximumContext(ctx context.Context, w io.Writer, n int) (int, error) {
	if err := checkSize(n, 0, MaxCPS); err != nil {
		return 0, err
	}
	for m := 1; ; m++ {
		if _, err := fmt.Fprintln(w, "Trying", m); err != nil {
			return 0, err
		}
		_, ok, err := Solve(ctx, n, m, Options{Method: MethodCPS})
		if err != nil {
			return 0, err
		}
		if !ok {
			return m - 1, nil
		}
	}
}
