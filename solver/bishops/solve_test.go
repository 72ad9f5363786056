package bishops_test

import (
	"context"
	"errors"
	"io"
	"slices"
	"strings"
	"testing"

	"example.com/boardbook/solver/bishops"
)

var searches = []bishops.Method{bishops.MethodDirect, bishops.MethodCPS}

func TestSolveKeepsTheLecturesOrder(t *testing.T) {
	for _, method := range searches {
		opts := bishops.Options{Method: method}
		if bs, ok, err := bishops.Solve(t.Context(), 4, 8, opts); !ok || err != nil || !slices.Equal(bs, four) {
			t.Errorf("%s, 4×4 with 8: got %v, %t, %v", method, bs, ok, err)
		}
		if bs, ok, err := bishops.Solve(t.Context(), 3, 7, opts); ok || err != nil || bs != nil {
			t.Errorf("%s, 3×3 with 7: got %v, %t, %v", method, bs, ok, err)
		}
	}
}

func TestSearchStopsWhenCancelled(t *testing.T) {
	for _, method := range searches {
		ctx, cancel := context.WithCancel(t.Context())
		var reports []int64
		bs, ok, err := bishops.Solve(ctx, 8, 21, bishops.Options{Method: method, Progress: func(states int64) {
			if reports = append(reports, states); len(reports) == 2 {
				cancel()
			}
		}})
		cancel()
		if bs != nil || ok || !errors.Is(err, context.Canceled) {
			t.Errorf("%s: got %v, %t, %v", method, bs, ok, err)
		}
		if len(reports) != 2 || reports[0] >= reports[1] {
			t.Errorf("%s: progress was %v, want two growing reports", method, reports)
		}
	}
}

func TestCountAndMaximumStopWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if c, err := bishops.Count(ctx, bishops.MaxCount, 5); c != nil || !errors.Is(err, context.Canceled) {
		t.Errorf("Count = %v, %v", c, err)
	}
	if _, err := bishops.MaximumContext(ctx, io.Discard, 8); !errors.Is(err, context.Canceled) {
		t.Errorf("MaximumContext returned %v", err)
	}
}

func TestMaximum(t *testing.T) {
	for n := 1; n <= 4; n++ {
		var plain, checked strings.Builder
		got, err := bishops.MaximumContext(t.Context(), &checked, n)
		if want := bishops.Most(n); err != nil || got != want || bishops.MaximumCPS(&plain, n) != want {
			t.Errorf("n=%d: got %d, %v; want %d from both", n, got, err, want)
		}
		if plain.String() != checked.String() {
			t.Errorf("n=%d: wrote %q and %q", n, &plain, &checked)
		}
	}
	r, w := io.Pipe()
	r.Close()
	if _, err := bishops.MaximumContext(t.Context(), w, 8); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("with a closed writer: got %v", err)
	}
}

func TestRefusals(t *testing.T) {
	solve := func(method bishops.Method, n, m int) error {
		_, _, err := bishops.Solve(t.Context(), n, m, bishops.Options{Method: method})
		return err
	}
	_, tooLarge := bishops.Count(t.Context(), bishops.MaxCount+1, 1)
	_, empty := bishops.MaximumContext(t.Context(), io.Discard, 0)
	for want, err := range map[string]error{
		"the board size must be from 1 to 1000000, not 0":       solve("", 0, 1),
		"the board size must be from 1 to 1000000, not 1000001": solve(bishops.MethodFast, 1_000_001, 1),
		"the board size must be from 1 to 24, not 25":           solve(bishops.MethodDirect, 25, 1),
		"the board size must be from 1 to 1000, not 1001":       solve(bishops.MethodCPS, 1001, 1),
		"the board size must be from 1 to 1000, not 0":          empty,
		"the board size must be from 1 to 150, not 151":         tooLarge,
		"the number of bishops must be 0 or more, not -1":       solve(bishops.MethodCPS, 4, -1),
	} {
		if size, ok := errors.AsType[*bishops.SizeError](err); !ok || size.Error() != want {
			t.Errorf("got %v, want a SizeError %q", err, want)
		}
	}
	if err := solve("guess", 4, 8); err == nil || !strings.Contains(err.Error(), `unknown method "guess"`) {
		t.Errorf("an unknown method gave %v", err)
	}
}
