// Boardbook builds a book whose code runs, and solves the book's two puzzles.
// Run "boardbook --help" for its commands.
package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/signal"
	"regexp"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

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

func rootCommand(con *console) command {
	root := newCommand("boardbook", `Boardbook builds a book whose code runs: Markdown lessons with Go cells become a static site.

To read the book on backtracking that comes with it:

  boardbook serve`)
	cobra.EnableCommandSorting = false
	group := func(title string, commands ...command) {
		root.AddGroup(&cobra.Group{ID: title, Title: title + ":"})
		for _, cmd := range commands {
			cmd.GroupID = title
			root.AddCommand(cmd.Command)
		}
	}
	group("Read and publish", serveCommand(con), buildCommand(con), checkCommand(con))
	group("Study", runCommand(con), exportCommand(con), exerciseCommand(con), solveCommand(con))
	group("Write", initCommand(con), newLessonCommand(con), acceptCommand(con))
	group("Set up", completionCommand(con))
	root.SetHelpCommandGroupID("Set up")

	root.flag(&con.config.Cache, "cache", "DIR", "Keep the cache here, not in the user's cache folder. It is always safe to delete.")
	root.PersistentFlags().BoolP("help", "h", false, "Describe the command.")
	root.PersistentFlags().Bool("version", false, "Print the version.")
	root.SetVersionTemplate("{{.Version}}\n")
	root.SetUsageTemplate(strings.ReplaceAll(root.UsageTemplate(), ".FlagUsages", ".FlagUsagesWrapped 100"))
	root.SetOut(con.stdout)
	root.SetErr(io.Discard)                  // run reports errors
	root.SilenceUsage, root.Args = true, nil // without Args, Cobra suggests a command for a mistyped one
	return root.does(func(context.Context, []string) error {
		return wrongCall("name a command\n\n%s\n\n%s", root.Long, strings.TrimSpace(root.UsageString()))
	})
}

func main() {
	// This is never touched, so it takes no memory. But the collector counts it as
	// in use, and so does not run a dozen times while a build's heap is still small.
	defer runtime.KeepAlive(make([]byte, 24<<20))

	// On Windows SIGTERM stands for closing the console window.
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // a second Ctrl-C ends the process at once
	con := &console{stdout: os.Stdout, Meter: progress.New(os.Stderr)}
	os.Exit(con.exit(ctx, run(ctx, con, os.Args[1:])))
}

func run(ctx context.Context, con *console, args []string) error {
	root := rootCommand(con)
	if line := os.Getenv("COMP_LINE"); strings.TrimSpace(line) != "" {
		return completeLine(root, con, line)
	}
	if optional(args, 0) == "help" {
		args = append(args[1:], "--help")
	} else if i := slices.Index(args, "--"); i >= 0 {
		if cmd, _, _ := root.Find(args[:i]); cmd.HasSubCommands() { // Cobra finds no command after "--"
			args = slices.Delete(args, i, i+1)
		}
	}
	root.SetArgs(args)
	root.PersistentPreRunE = func(cmd *cobra.Command, _ []string) error { return missingValue(cmd, args) }
	cmd, err := root.ExecuteContextC(ctx)
	if err != nil && !cmd.SilenceErrors {
		return explain(cmd, err)
	}
	return err
}

// missingValue refuses "--out --no-playground", which Cobra takes for a folder's name.
func missingValue(cmd *cobra.Command, args []string) error {
	for i, arg := range args {
		flag, next := cmd.Flag(strings.TrimPrefix(arg, "--")), optional(args, i+1)
		if flag != nil && arg != flag.Name && flag.Value.String() == next && len(next) > 1 && next[0] == '-' {
			return fmt.Errorf("%s needs a value; if you mean %s as one, write %[1]s=%[2]s", arg, next)
		}
	}
	return nil
}

// explain turns a parser's error into a sentence that says what to do.
func explain(cmd *cobra.Command, err error) error {
	negative := regexp.MustCompile(`^unknown shorthand flag: '\d' in (.*)`).FindStringSubmatch(err.Error())
	if negative != nil && strings.HasPrefix(cmd.CommandPath(), "boardbook solve") {
		return wrongCall("a board size or a number of pieces cannot be negative, as %s is", negative[1])
	}
	oneLine := strings.NewReplacer(` for "boardbook"`, "", "\n\nDid you mean this?\n\t", `, did you mean "`, "\n\t", `" or "`, "\n", `"?`)
	return wrongCall("%s; see '%s --help'", oneLine.Replace(err.Error()), cmd.CommandPath())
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
