package bishops_test

import (
	"fmt"
	"testing"

	"example.com/boardbook/solver/bishops"
	"example.com/boardbook/solver/bishops/internal/cpscheck"
	"example.com/boardbook/solver/bishops/internal/cpsempty"
	"example.com/boardbook/solver/bishops/internal/cpsgoal"
	"example.com/boardbook/solver/bishops/internal/cpsplace"
)

type stage func(bishops.Goal, bishops.State, bishops.Success, bishops.Failure) (bishops.Sol, bool)

// outcome runs a stage and returns its result or its panic, as text.
func outcome(solve stage, s bishops.State, m int) (text string) {
	defer func() {
		if r := recover(); r != nil {
			text = fmt.Sprint(r)
		}
	}()
	return fmt.Sprint(solve(bishops.Exactly(m), s, some, none))
}

func TestEachStageGetsFurther(t *testing.T) {
	const (
		noGoal = "not written yet: the goal does not hold"
		left   = "not written yet: a square is left"
		safe   = "not written yet: the square is safe"
		unsafe = "not written yet: the square is not safe"
	)
	stages := []stage{cpsgoal.SolveCPS, cpsempty.SolveCPS, cpscheck.SolveCPS, cpsplace.SolveCPS, bishops.SolveCPS}
	crowded := bishops.State{Bishops: squares(1, 1, 2, 2), Rest: squares(3, 3)}
	for _, tt := range []struct {
		start bishops.State
		m     int
		want  [5]string
	}{
		{bishops.Init(2), 0, [5]string{"[] true", "[] true", "[] true", "[] true", "[] true"}},
		{bishops.Init(0), 1, [5]string{noGoal, "[] false", "[] false", "[] false", "[] false"}},
		{bishops.Init(2), 1, [5]string{noGoal, left, safe, "[(1,1)] true", "[(1,1)] true"}},
		{bishops.Init(2), 5, [5]string{noGoal, left, safe, "[] false", "[] false"}},
		{crowded, 3, [5]string{noGoal, left, unsafe, unsafe, "[] false"}},
	} {
		for i, solve := range stages {
			if got := outcome(solve, tt.start, tt.m); got != tt.want[i] {
				t.Errorf("stage %d from %v with m=%d: got %q, want %q", i+1, tt.start, tt.m, got, tt.want[i])
			}
		}
	}
}

// Stage 4 is the whole search wherever every square is safe, as on 2×2.
func TestPlaceStageVisitsEverySubset(t *testing.T) {
	calls := 0
	cpsplace.SolveCPS(func(bishops.Sol) bool { calls++; return false }, bishops.Init(2), some, none)
	if calls != 31 {
		t.Errorf("got %d calls, want 31", calls)
	}
}
