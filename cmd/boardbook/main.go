// Boardbook builds a book whose code runs, and solves the book's two puzzles.
// Run "boardbook --help" for its commands.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"regexp"
	"runtime"
	"runtime/debug"
	"strings"
	"syscall"

	"github.com/alecthomas/kong"

	"example.com/boardbook/cmd/boardbook/internal/progress"
	"example.com/boardbook/site"
)

// The exit statuses.
const (
	exitDone        = 0
	exitFault       = 1 // in the book or the machine; also "no solution"
	exitWrongCall   = 2
	exitInterrupted = 130
)

const description = `Boardbook builds a book whose code runs: Markdown lessons with Go cells become a static site.

To read the book on backtracking that comes with it:

	boardbook serve`

type commands struct {
	Serve serveCmd `cmd:"" group:"Read and publish" help:"Serve the book, and rebuild it on every save."`
	Build buildCmd `cmd:"" group:"Read and publish" help:"Write the site."`
	Check checkCmd `cmd:"" group:"Read and publish" help:"Report every fault and warning, and write no site."`

	Run      runCmd      `cmd:"" group:"Study" help:"Run a lesson's cells in the terminal."`
	Export   exportCmd   `cmd:"" group:"Study" help:"Write a lesson as a Go module or a notebook."`
	Exercise exerciseCmd `cmd:"" group:"Study" help:"Write an exercise as a Go module that 'go test' checks."`
	Solve    solveCmd    `cmd:"" group:"Study" help:"Solve a puzzle."`

	Init   initCmd   `cmd:"" group:"Write" help:"Make an editable copy of the built-in book."`
	New    newCmd    `cmd:"" group:"Write" help:"Add a lesson, in every language."`
	Accept acceptCmd `cmd:"" group:"Write" help:"Record that a lesson's languages match as they are now."`

	Completion completionCmd `cmd:"" group:"Set up" help:"Print the script that completes commands in a shell."`

	Cache   string           `placeholder:"DIR" predictor:"folder" help:"Keep the cache here, not in the user's cache folder. It is always safe to delete."`
	Version kong.VersionFlag `help:"Print the version."`
}

func main() {
	// On Windows SIGTERM stands for closing the console window.
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // a second Ctrl-C ends the process at once
	os.Exit(run(ctx, os.Args[1:], os.Stdout, os.Stderr))
}

func run(ctx context.Context, args []string, stdout, stderr io.Writer) int {
	var cli commands
	parser := kong.Must(&cli,
		kong.Name("boardbook"),
		kong.Description(description),
		kong.Vars{"version": version()},
		kong.Writers(stdout, stderr),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true, FlagsLast: true, WrapUpperBound: 100}),
		kong.BindTo(ctx, (*context.Context)(nil)),
	)
	completeLine(parser)

	switch {
	case len(args) == 0:
		parser.Stdout, parser.Exit = stderr, func(int) { os.Exit(exitWrongCall) }
		args = []string{"--help"}
	case args[0] == "help":
		args = append(args[1:], "--help")
	}
	con := &console{stdout: stdout, Meter: progress.New(stderr)}
	call, err := parser.Parse(args)
	if err != nil {
		return con.exit(ctx, explain(err, args))
	}
	con.cache = cli.Cache
	return con.exit(ctx, call.Run(con))
}

var negative = regexp.MustCompile(`^-[0-9]`)

// explain turns a parser's error into a sentence that says what to do.
func explain(err error, args []string) error {
	command := "boardbook"
	if parse, ok := errors.AsType[*kong.ParseError](err); ok && parse.Context.Selected() != nil {
		command = parse.Context.Selected().FullPath()
	}
	for _, arg := range args {
		if strings.HasPrefix(command, "boardbook solve") && negative.MatchString(arg) {
			return wrongCall("a board size or a number of pieces cannot be negative, as %s is", arg)
		}
	}
	return wrongCall("%v; see '%s --help'", err, command)
}

func wrongCall(format string, args ...any) error {
	return site.CallError(fmt.Sprintf(format, args...))
}

func version() string {
	name := "(devel)"
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		name = info.Main.Version
	}
	return fmt.Sprintf("boardbook %s %s %s/%s", name, runtime.Version(), runtime.GOOS, runtime.GOARCH)
}
