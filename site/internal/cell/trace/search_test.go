package trace

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/boardbook/site/internal/cell/output"
	"example.com/boardbook/site/internal/cell/trace/wire"
)

// census counts the boards or calls of a tree, and its cut branches.
func census(r recording) (nodes, refused int) {
	for _, n := range r.Tree.Nodes {
		if n.Refused {
			refused++
		}
	}
	return len(r.Tree.Nodes) - refused, refused
}

func TestTreesHaveTheKnownSizes(t *testing.T) {
	for name, want := range map[string]struct{ nodes, refused, backtracks, solutions int }{
		// 1+4+6+4+2 boards, of which the 15 unfinished ones try 4 squares each.
		"queens": {17, 15*4 - 16, 16, 2},
		// Every order of every set of 4 squares: 1+4+12+24+24. A backtrack follows each full board but the last.
		"states": {65, 0, 23, 0},
		// 1+3+6+6 lists, of which the 10 unfinished ones try 3 values each.
		"permutations": {16, 10*3 - 15, 15, 6},
		// Every decision on 3 items, two of them equal: 1+2+4+8.
		"subsets": {15, 0, 14, 2},
		// 3 colours for A, then 2 for B, 1 for C and 1 for D: 1+3+6+6+6.
		"coloring": {22, 16*3 - 21, 21, 6},
		// Each of 4 empty cells has one digit that fits.
		"sudoku": {5, 4 * 3, 4, 1},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := rendered(t, recorded(t, "testdata/searches/"+name+".txtar"))
			got := want
			got.nodes, got.refused = census(r)
			got.backtracks, got.solutions = len(r.Tree.Backtracks), len(r.Tree.Solutions)
			if got != want || r.Cut {
				t.Errorf("got %+v, cut %t; want %+v", got, r.Cut, want)
			}
		})
	}
}

func TestEightQueens(t *testing.T) {
	t.Parallel()
	e := readExample(t, "testdata/searches/queens.txtar")
	e.source = strings.Replace(e.source, "const n = 4", "const n = 8", 1)
	e.spec.Watch, e.spec.Steps = "", 5000
	r := rendered(t, e.records(t))
	if !r.Cut || len(r.Steps.Line) != 5000 {
		t.Errorf("got %d steps, cut %t; want a cut at 5000", len(r.Steps.Line), r.Cut)
	}
	first := r.Tree.Solutions[0]
	if got, want := describe(r, r.Tree.Boards[first]), "[[0 0] [4 1] [7 2] [5 3] [2 4] [6 5] [1 6] [3 7]]"; got != want {
		t.Errorf("the first solution is %s, want %s", got, want)
	}
	// The classic count of squares tried before the first solution.
	if got := r.Tree.Current[first]; got != 876 {
		t.Errorf("the first solution is node %d, want 876", got)
	}
}

// A chain of failure continuations holds one closure for each bishop, with the
// board as it was before that bishop, and then the first continuation.
func TestFailureContinuationsMirrorTheBoard(t *testing.T) {
	for _, name := range []string{"cps", "trampoline"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := rendered(t, recorded(t, "testdata/searches/"+name+".txtar"))
			if nodes, _ := census(r); nodes != 231 || r.Cut {
				t.Errorf("got %d boards, cut %t; want the 231 safe ones", nodes, r.Cut)
			}
			for i, fc := range r.Watches[len(r.Watches)-1].Values {
				placed := r.Values[r.Tree.Boards[i]].Squares
				if link := r.Values[fc]; link.Shape != wire.Closure || link.Len != len(placed)+1 {
					t.Fatalf("step %d: with %v placed, fc is %s", i, placed, describe(r, fc))
				}
				for j := range placed {
					link := r.Values[fc]
					if then := r.Values[link.Board].Squares; !slices.Equal(then, placed[j+1:]) {
						t.Fatalf("step %d: with %v placed, closure %d has the board %v", i, placed, j, then)
					}
					fc = link.Next
				}
			}
		})
	}
}

func TestListOfStatesGrowsAndShrinks(t *testing.T) {
	t.Parallel()
	r := rendered(t, recorded(t, "testdata/searches/states.txtar"))
	var lengths []int
	for _, id := range r.Watches[0].Values {
		lengths = append(lengths, r.Values[id].Len)
	}
	lengths = slices.Compact(lengths)
	if got := fmt.Sprint(lengths[:6], lengths[len(lengths)-1]); got != "[1 4 6 7 6 5] 0" {
		t.Errorf("the list's lengths are %v", lengths)
	}
}

func TestContinuationsBranchWithoutABoard(t *testing.T) {
	t.Parallel()
	r := rendered(t, recorded(t, "testdata/searches/coins.txtar"))
	var ways []string
	for _, step := range r.Tree.Solutions {
		ways = append(ways, describe(r, r.Watches[2].Values[step]))
	}
	if want := []string{"list:2[5 1]", "list:2[4 2]"}; !slices.Equal(ways, want) {
		t.Errorf("found %q, want %q", ways, want)
	}
	// The first call takes its coin, and its continuation later leaves it.
	var children []string
	for _, n := range r.Tree.Nodes {
		if n.Parent == 1 {
			children = append(children, r.Funcs[r.Frames[n.Frame].Func].Name)
		}
	}
	if want := []string{"pay", "func"}; !slices.Equal(children, want) {
		t.Errorf("the first call has the children %q, want %q", children, want)
	}
}

func TestRecordingsAreSmallAndRepeatable(t *testing.T) {
	t.Parallel()
	const path = "testdata/searches/cps.txtar"
	first, _ := Render(recorded(t, path), asTyped)
	second, _ := Render(readExample(t, path).records(t), asTyped)
	if !bytes.Equal(first, second) {
		t.Error("two runs gave different recordings")
	}
	steps := len(rendered(t, recorded(t, path)).Steps.Line)
	if perStep := len(first) / steps; perStep > 100 {
		t.Errorf("a step takes %d bytes", perStep)
	}
}

func TestRenderExplainsWhatIsWrong(t *testing.T) {
	t.Parallel()
	e := readExample(t, "testdata/steps/recursion.txtar")
	e.spec.Board = "n"
	trace := func(data string) output.Record { return output.Record{Kind: output.KindTrace, Data: []byte(data)} }
	for want, records := range map[string][]output.Record{
		"board= must be of type board.Placement or board.State, not int": e.records(t),
		"ran no line of the traced functions":                            {trace(`{"plan":{}}`)},
		"damaged":                                                        {trace(`{"step":{"frame":7,"values":[0,0,0]}}`)},
	} {
		if _, err := Render(records, asTyped); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got the error %v, want %q", err, want)
		}
	}
}
