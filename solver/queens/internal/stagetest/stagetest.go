// Package stagetest checks the packages beside it, each of which is one stage
// of the queens lecture, wrong attempts included.
//
// A stage is written to be printed by a lesson's from=, and exports nothing.
// It keeps its board in pos, and calls put whenever the board is full.
package stagetest

import (
	"runtime"
	"slices"
	"strings"
	"testing"
)

// Boards sums up what a stage hands to put.
type Boards struct {
	Count int
	Safe  int // how many of them are solutions
	First []int
}

// Check calls run, with *put recording pos, and compares the record with want.
func Check(t *testing.T, put *func(), pos []int, run func(), want Boards) {
	t.Helper()
	var got Boards
	*put = func() {
		if got.Count == 0 {
			got.First = slices.Clone(pos)
		}
		got.Count++
		if safe(pos) {
			got.Safe++
		}
	}
	run()
	if got.Count != want.Count || got.Safe != want.Safe || !slices.Equal(got.First, want.First) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

// CheckOutOfRange checks that run panics with an index out of range.
func CheckOutOfRange(t *testing.T, run func()) {
	t.Helper()
	defer func() {
		got := recover()
		if err, ok := got.(runtime.Error); !ok || !strings.Contains(err.Error(), "index out of range") {
			t.Errorf("panic = %v, want an index out of range", got)
		}
	}()
	run()
}

// safe compares every pair of queens, and so shares no idea with the stages.
func safe(pos []int) bool {
	for i, j := range pos {
		for before, row := range pos[:i] {
			if j == row || j-row == i-before || row-j == i-before {
				return false
			}
		}
	}
	return true
}
