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

// A puzzle is what the flags of solve ask for.
type puzzle struct {
	format     boards.Format
	method     bishops.Method
	all, count bool
}

func solveCommand(con *console) command {
	p := &puzzle{format: boards.Text, method: bishops.MethodFast}
	cmd := newCommand("solve", "Solve a puzzle: 'solve queens' or 'solve bishops'.")
	cmd.flag((*string)(&p.format), "format", "text|json|svg", "How to print boards.")
	cmd.AddCommand(p.queensCommand(con).Command, p.bishopsCommand(con).Command)
	cmd.Args = nil
	return cmd.does(func(context.Context, []string) error { return wrongCall("choose a puzzle: queens or bishops") })
}

// The sizes past which a search is hopeless enough to warn about, or a gallery
// too large to draw.
const (
	longCount     = 20
	longAll       = 16
	maxAllAsImage = 10
)

func (p *puzzle) queensCommand(con *console) command {
	cmd := newCommand("queens N", fmt.Sprintf(`Place N queens so that none attacks another.

N is the size of the board. Rows and columns count from 0. Up to N = %d the
solution is the first that the lecture's search finds; above that, up to
%s, it is constructed. --count takes N up to %d.`, queens.MaxFirst, diagram.Format(queens.MaxSize), queens.MaxCount))
	cmd.Example = "  boardbook solve queens 8\n  boardbook solve queens 8 --all --format json\n  boardbook solve queens 16 --count"
	cmd.toggle(&p.all, "all", "Print every solution, in the lecture's order.")
	cmd.toggle(&p.count, "count", "Print the number of solutions.")
	return cmd.does(func(ctx context.Context, args []string) error { return p.queens(ctx, con, args[0]) })
}

func (p *puzzle) queens(ctx context.Context, con *console, size string) error {
	limit, why := queens.MaxSize, ""
	switch {
	case p.all && p.count:
		return wrongCall("--all and --count cannot be used together; choose one")
	case p.count:
		limit, why = queens.MaxCount, " to count solutions"
	case p.all && p.format == boards.SVG:
		limit, why = maxAllAsImage, " to draw every solution in one image"
	}
	n, err := p.boardSize(con, size, limit, why)
	if err != nil {
		return err
	} else if p.count {
		return countQueens(ctx, con, n)
	}
	printer := &boards.Printer{Out: con.stdout, Format: p.format}
	if p.all {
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

func countQueens(ctx context.Context, con *console, n int) error {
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

func (p *puzzle) bishopsCommand(con *console) command {
	cmd := newCommand("bishops N [M]", fmt.Sprintf(`Place bishops so that each is attacked by at most one other.

N is the size of the board, and M the number of bishops: by default, as many as fit.
Rows and columns count from 1. N may be up to %s with fast, %s with cps,
%d with direct and %d with --count. The two searches return the lecture's board,
and are slow beyond 8×8 (cps) and 6×6 (direct).`,
		diagram.Format(bishops.MaxFast), diagram.Format(bishops.MaxCPS), bishops.MaxDirect, bishops.MaxCount))
	cmd.Example = "  boardbook solve bishops 8\n  boardbook solve bishops 6 14 --method direct --format json\n  boardbook solve bishops 8 --count"
	cmd.flag((*string)(&p.method), "method", "fast|direct|cps", "fast constructs a board; direct and cps are the lecture's two searches.")
	cmd.toggle(&p.count, "count", "Print the number of such boards.")
	return cmd.does(func(ctx context.Context, args []string) error { return p.bishops(ctx, con, args) })
}

func (p *puzzle) bishops(ctx context.Context, con *console, args []string) error {
	limit, why := bishops.MaxFast, ""
	switch {
	case p.count:
		limit, why = bishops.MaxCount, " to count boards"
	case p.method == bishops.MethodDirect:
		limit, why = bishops.MaxDirect, " with --method direct"
	case p.method == bishops.MethodCPS:
		limit, why = bishops.MaxCPS, " with --method cps"
	}
	n, err := p.boardSize(con, args[0], limit, why)
	if err != nil {
		return err
	}
	m, err := pieces(n, args)
	if err != nil {
		return err
	} else if p.count {
		return countBishops(ctx, con, n, m, p.method)
	}
	if m > bishops.Most(n) { // a search would have to try everything to find that out
		return fmt.Errorf("no solution: %d bishops do not fit on the %d×%d board; the most is %d", m, n, n, bishops.Most(n))
	}
	if slowSearch(p.method, n, m) {
		con.warn("--method %s may search for a very long time for %d bishops on %d×%d; Ctrl-C stops, and --method fast answers at once",
			p.method, m, n, n)
	}
	squares, _, err := bishops.Solve(ctx, n, m, bishops.Options{
		Method:   p.method,
		Progress: func(states int64) { con.Set("States visited", states, 0) },
	})
	con.Stop()
	if err != nil {
		return err
	}
	printer := &boards.Printer{Out: con.stdout, Format: p.format}
	return errors.Join(printer.Print(board.Bishops(n, squares)), printer.Close())
}

// slowSearch guesses whether a search takes more than some seconds. Both find
// 2n bishops with next to no backtracking.
func slowSearch(method bishops.Method, n, m int) bool {
	return m > 2*n && (method == bishops.MethodDirect && n >= 7 || method == bishops.MethodCPS && n >= 9)
}

func countBishops(ctx context.Context, con *console, n, m int, method bishops.Method) error {
	if method != bishops.MethodFast {
		con.say("--count fills in a table and searches nothing, so --method makes no difference.")
	}
	con.Set("Counting", 0, 0)
	total, err := bishops.Count(ctx, n, m)
	if err != nil {
		return err
	}
	return con.result(total)
}

// pieces reads M from the arguments "N [M]".
func pieces(n int, args []string) (int, error) {
	if len(args) < 2 {
		return bishops.Most(n), nil
	}
	m, err := strconv.Atoi(args[1])
	if errors.Is(err, strconv.ErrRange) && m > 0 {
		return 0, wrongCall("the number of bishops M is too large to handle: %s", args[1])
	} else if err != nil || m < 0 {
		return 0, wrongCall("the number of bishops M must be a whole number, 0 or more, not %q", args[1])
	}
	return m, nil
}

// boardSize reads N.
func (p *puzzle) boardSize(con *console, arg string, limit int, why string) (int, error) {
	if !p.count && p.format == boards.SVG && limit > diagram.MaxBoard {
		limit, why = diagram.MaxBoard, " for an image (text and json take larger boards)"
	}
	n, err := strconv.Atoi(arg)
	if err != nil || n < 1 || n > limit {
		return 0, wrongCall("the board size N must be a whole number from 1 to %s%s, not %q", diagram.Format(limit), why, arg)
	}
	if !p.count && p.format == boards.Text && n > boards.MaxDrawn {
		con.say("The board is too large to draw, so each piece is listed as (row,column).")
	}
	return n, nil
}
