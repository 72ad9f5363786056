package show_test

import (
	"fmt"
	"math"
	"os"
	"os/exec"
	"strings"
	"testing"

	"example.com/boardbook/solver/board"
	"example.com/boardbook/solver/show"
)

func TestRefusals(t *testing.T) {
	empty, off := board.Queens(8, nil), board.Square{Row: 8}
	zero := func(int, int) int { return 0 }
	for want, call := range map[string]func(){
		"show.Board: the queen on (8,0) is off the 8×8 board":      func() { show.Board(board.Queens(8, []int{8})) },
		"show.Board: the square (8,0) is off the 8×8 board":        func() { show.Board(empty, show.Bad(off)) },
		"show.Board: 1,000,000,000 rows are too many":              func() { show.Board(board.Queens(1e9, nil), show.Numbers(zero)) },
		"show.Board: show.Log is not an option":                    func() { show.Board(empty, show.Log()) },
		"show.Board: unknown piece":                                func() { show.Board(board.Placement{}) },
		"show.Gallery: there are 1 captions for 0 boards":          func() { show.Gallery(nil, show.Captions("a")) },
		"show.Gallery: 40,320 boards are too many":                 func() { show.Gallery(make([]board.Placement, 40320)) },
		"show.Flags: there is no flag 2 among 2":                   func() { show.Flags("f", make([]bool, 2), show.Changed(2)) },
		"show.Bits: the mask must be an integer, not string":       func() { show.Bits("m", "101", 3) },
		"show.Bits: the mask must be an integer, not <nil>":        func() { show.Bits("m", nil, 3) },
		"show.Bits: a mask has 0 to 64 bits, not 65":               func() { show.Bits("m", 1, 65) },
		"show.Table: row 1 has 2 cells, but the header has 1":      func() { show.Table([]string{"a"}, [][]any{{1, 2}}) },
		`show.Bars: row 1 has "NaN", which is not a number`:        func() { show.Bars([]string{"a", "b"}, [][]any{{1, math.NaN()}}) },
		`show.Lines: row 1 has "+Inf", which is not a number`:      func() { show.Lines([]string{"a", "b"}, [][]any{{1, math.Inf(1)}}) },
		"show.Bars: row 1 has -2, but a chart shows no negative":   func() { show.Bars([]string{"a", "b"}, [][]any{{1, -2}}) },
		"show.Bars: a chart needs":                                 func() { show.Bars([]string{"a", "b"}, nil) },
		"show.Grid: there is no cell (8,0)":                        func() { show.Grid([][]any{{1}}, show.Good(off)) },
		"show.Graph: only bishops":                                 func() { show.Graph(empty) },
		"show.Play: a board to touch has 1 to 12 rows, not 13":     func() { show.Play(board.Queens(13, nil)) },
		"show.Play: 65 pieces cannot be the goal":                  func() { show.Play(empty, show.Goal(65)) },
		"show.Diagonals: a board to touch has 1 to 12 rows, not 0": func() { show.Diagonals(0) },
		"show.Tree: the queen on (4,0) is off the 4×4 board": func() {
			var tree show.Node
			tree.At([]int{4})
			show.Tree(tree, show.Boards(4))
		},
	} {
		func() {
			defer func() {
				if got := fmt.Sprint(recover()); !strings.HasPrefix(got, want) {
					t.Errorf("panicked with %q, want %q", got, want)
				}
			}()
			call()
		}()
	}
}

// TestFail runs itself in a second process, because Fail ends the program.
func TestFail(t *testing.T) {
	if os.Getenv("SHOW_TEST_CHILD") != "" {
		show.Flags("f", []bool{true})
		show.Fail("got {0}", 1234)
	}
	for _, c := range []struct {
		mark, want string
		status     int
	}{
		{"", "             0\nf            T\n\ngot 1,234\n", 1},
		{"M", "\x1eMfigure " + `{"kind":"flags","figure":{"name":{"key":"f"},"values":[true]}}` + "\n" +
			"\x1eMfail " + `{"key":"got {0}","args":["1,234"]}` + "\n", 0},
	} {
		child := exec.Command(os.Args[0], "-test.run=^TestFail$")
		child.Env = append(os.Environ(), "SHOW_TEST_CHILD=1", "BOARDBOOK_RECORDS="+c.mark)
		out, err := child.Output()
		if string(out) != c.want || child.ProcessState.ExitCode() != c.status {
			t.Errorf("with the mark %q: %q, %v; want %q and status %d", c.mark, out, err, c.want, c.status)
		}
	}
}
