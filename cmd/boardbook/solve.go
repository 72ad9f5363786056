package main

import (
	"context"
	"errors"
	"fmt"
	"strconv"

	"example.com/boardbook/cmd/boardbook/internal/boards"
	"example.com/boardbook/cmd/boardbook/internal/progress"
	"example.com/boardbook/solver/bishops"
	"example.com/boardbook/solver/board"
	"example.com/boardbook/solver/diagram"
	"example.com/boardbook/solver/queens"
)

type solveCmd struct {
	Format boards.Format `enum:"text,json,svg" default:"text" placeholder:"text|json|svg" help:"How to print boards (default: text)."`

	Queens  queensCmd  `cmd:"" help:"Place N queens so that none attacks another."`
	Bishops bishopsCmd `cmd:"" help:"Place bishops so that each is attacked by at most one other."`
}

// The sizes past which a search is hopeless enough to warn about, or a gallery
// too large to draw.
const (
	longCount     = 20
	longAll       = 16
	maxAllAsImage = 10
)

type queensCmd struct {
	N     string `arg:"" help:"The size of the board."`
	All   bool   `xor:"what" help:"Print every solution, in the lecture's order."`
	Count bool   `xor:"what" help:"Print the number of solutions."`
}

func (queensCmd) Help() string {
	return fmt.Sprintf(`Rows and columns count from 0. Up to N = %d the solution is the first that the lecture's search finds; above that, up to %s, it is constructed. --count takes N up to %d.

Examples:

	boardbook solve queens 8
	boardbook solve queens 8 --all --format json
	boardbook solve queens 16 --count`, queens.MaxFirst, diagram.Format(queens.MaxSize), queens.MaxCount)
}

func (c queensCmd) Run(ctx context.Context, con *console, solve *solveCmd) error {
	if c.Count {
		return c.count(ctx, con)
	}
	limit, why := queens.MaxSize, ""
	if c.All && solve.Format == boards.SVG {
		limit, why = maxAllAsImage, " to draw every solution in one image"
	}
	n, err := solve.boardSize(con, c.N, limit, why)
	if err != nil {
		return err
	}
	printer := &boards.Printer{Out: con.stdout, Format: solve.Format}
	if c.All {
		err = allQueens(ctx, con, n, printer)
	} else if pos, none := queens.One(n); none != nil {
		err = none
	} else {
		err = printer.Print(board.Queens(n, pos))
	}
	if errors.Is(err, queens.ErrNoSolution) {
		return fmt.Errorf("no solution: %d queens do not fit on the %d×%d board", n, n, n)
	} else if err != nil {
		return err
	}
	return printer.Close()
}

func allQueens(ctx context.Context, con *console, n int, printer *boards.Printer) error {
	if n > longAll {
		con.warn("a %d×%d board has far too many solutions to list to the end; Ctrl-C stops", n, n)
	}
	onScreen := progress.Terminal(con.stdout) // the boards themselves show the progress
	con.Set("Searching", 0, 0)
	var found int64
	for pos, err := range queens.Search(ctx, n) {
		if err != nil {
			return err
		}
		found++
		if onScreen {
			con.Stop()
		}
		if err := printer.Print(board.Queens(n, pos)); err != nil {
			return err
		}
		con.Set("Solutions found", found, 0)
	}
	con.Stop()
	if found == 0 {
		return queens.ErrNoSolution
	}
	return nil
}

func (c queensCmd) count(ctx context.Context, con *console) error {
	n, err := boardSize(c.N, queens.MaxCount, " to count solutions")
	if err != nil {
		return err
	}
	if n >= longCount {
		con.warn("this count takes from many minutes to years, some eight times longer for each step of N; Ctrl-C stops")
	}
	con.Set("Counting", 0, 0)
	total, err := queens.Count(ctx, n, func(done, parts int) { con.Set("Parts counted", int64(done), int64(parts)) })
	if err != nil {
		return err
	}
	return con.result(total)
}

type bishopsCmd struct {
	N      string         `arg:"" help:"The size of the board."`
	M      *string        `arg:"" optional:"" help:"The number of bishops. Without it, as many as fit."`
	Method bishops.Method `enum:"fast,direct,cps" default:"fast" placeholder:"fast|direct|cps" help:"fast, the default, constructs a board; direct and cps are the lecture's two searches."`
	Count  bool           `help:"Print the number of such boards."`
}

func (bishopsCmd) Help() string {
	return fmt.Sprintf(`Rows and columns count from 1. N may be up to %s with fast, %s with cps, %d with direct and %d with --count. The two searches return the lecture's board, and are slow beyond 8×8 (cps) and 6×6 (direct).

Examples:

	boardbook solve bishops 8
	boardbook solve bishops 6 14 --method direct --format json
	boardbook solve bishops 8 --count`,
		diagram.Format(bishops.MaxFast), diagram.Format(bishops.MaxCPS), bishops.MaxDirect, bishops.MaxCount)
}

func (c bishopsCmd) Run(ctx context.Context, con *console, solve *solveCmd) error {
	if c.Count {
		return c.count(ctx, con)
	}
	limit, why := bishops.MaxFast, ""
	switch c.Method {
	case bishops.MethodDirect:
		limit, why = bishops.MaxDirect, " with --method direct"
	case bishops.MethodCPS:
		limit, why = bishops.MaxCPS, " with --method cps"
	}
	n, err := solve.boardSize(con, c.N, limit, why)
	if err != nil {
		return err
	}
	m, err := c.pieces(n)
	if err != nil {
		return err
	}
	if slowSearch(c.Method, n, m) {
		con.warn("--method %s may search for a very long time for %d bishops on %d×%d; Ctrl-C stops, and --method fast answers at once",
			c.Method, m, n, n)
	}
	squares, found, err := bishops.Solve(ctx, n, m, bishops.Options{
		Method:   c.Method,
		Progress: func(states int64) { con.Set("States visited", states, 0) },
	})
	con.Stop()
	if err != nil {
		return err
	}
	if !found {
		return fmt.Errorf("no solution: %d bishops do not fit on the %d×%d board; the most is %d", m, n, n, bishops.Most(n))
	}
	printer := &boards.Printer{Out: con.stdout, Format: solve.Format}
	return errors.Join(printer.Print(board.Bishops(n, squares)), printer.Close())
}

// slowSearch guesses whether a search takes more than some seconds. Both find
// 2n bishops with next to no backtracking, and must try everything to find none.
func slowSearch(method bishops.Method, n, m int) bool {
	hard, impossible := m > 2*n, m > bishops.Most(n)
	switch method {
	case bishops.MethodDirect:
		return n >= 7 && hard || n >= 4 && impossible
	case bishops.MethodCPS:
		return n >= 9 && hard || n >= 7 && impossible
	}
	return false
}

func (c bishopsCmd) count(ctx context.Context, con *console) error {
	n, err := boardSize(c.N, bishops.MaxCount, " to count boards")
	if err != nil {
		return err
	}
	m, err := c.pieces(n)
	if err != nil {
		return err
	}
	if c.Method != bishops.MethodFast {
		con.say("--count fills in a table and searches nothing, so --method makes no difference.")
	}
	con.Set("Counting", 0, 0)
	total, err := bishops.Count(ctx, n, m)
	if err != nil {
		return err
	}
	return con.result(total)
}

func (c bishopsCmd) pieces(n int) (int, error) {
	if c.M == nil {
		return bishops.Most(n), nil
	}
	m, err := strconv.Atoi(*c.M)
	if errors.Is(err, strconv.ErrRange) && m > 0 {
		return 0, wrongCall("the number of bishops M is too large to handle: %s", *c.M)
	} else if err != nil || m < 0 {
		return 0, wrongCall("the number of bishops M must be a whole number, 0 or more, not %q", *c.M)
	}
	return m, nil
}

// boardSize reads the size of a board that is to be printed.
func (c *solveCmd) boardSize(con *console, arg string, limit int, why string) (int, error) {
	if c.Format == boards.SVG && limit > diagram.MaxBoard {
		limit, why = diagram.MaxBoard, " for an image (text and json take larger boards)"
	}
	n, err := boardSize(arg, limit, why)
	if c.Format == boards.Text && n > boards.MaxDrawn {
		con.say("The board is too large to draw, so each piece is listed as (row,column).")
	}
	return n, err
}

func boardSize(arg string, limit int, why string) (int, error) {
	n, err := strconv.Atoi(arg)
	if err != nil || n < 1 || n > limit {
		return 0, wrongCall("the board size N must be a whole number from 1 to %s%s, not %q", diagram.Format(limit), why, arg)
	}
	return n, nil
}
