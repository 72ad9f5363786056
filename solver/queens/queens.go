// Package queens solves the n-queens puzzle: put n queens on an n×n board so
// that no two share a row, a column or a diagonal.
//
// A board is a slice pos with one queen in each column: pos[i] = j puts a
// queen in column i, row j, both counted from 0. The board package's Queens
// turns one into squares. Slices that this package returns or yields belong to
// the caller, and it never changes or keeps one that it is given.
//
// [Solutions] and [Search] list the solutions, [Distinct] and [Family] group
// them by symmetry, [One] finds a single solution on a board of any size, and
// [Count] counts them on every core.
package queens

import (
	"errors"
	"fmt"
)

// The sizes that the package handles. The smallest board is 1×1.
const (
	// MaxSize is the largest n that [One] and [Search] accept.
	MaxSize = 1_000_000

	// MaxFirst is the largest n for which [One] returns the first solution.
	MaxFirst = 29

	// MaxCount is the largest n that [Count] accepts. It is far more than one
	// computer can finish, and its count still fits a uint64.
	MaxCount = 27
)

var (
	// ErrNoSolution is returned by [One] for the 2×2 and 3×3 boards.
	ErrNoSolution = errors.New("no solution")

	// ErrSize is wrapped by the error for a board too small or too large.
	ErrSize = errors.New("board size out of range")
)

func checkSize(n, largest int) error {
	if n < 1 || n > largest {
		return fmt.Errorf("%w: %d is not from 1 to %d", ErrSize, n, largest)
	}
	return nil
}

// Safe reports whether no queen of pos attacks another. The board may be
// unfinished, so that pos is shorter than the board is tall; an empty one is
// safe. It takes time linear in len(pos).
func Safe(pos []int) bool {
	return allDiffer(pos, 0) && allDiffer(pos, 1) && allDiffer(pos, -1)
}

// allDiffer reports whether the queens stand on different lines of one slope.
func allDiffer(pos []int, slope int) bool {
	taken := make(map[int]bool, len(pos))
	for i, j := range pos {
		line := j + slope*i
		if taken[line] {
			return false
		}
		taken[line] = true
	}
	return true
}
