package main

import (
	"context"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"example.com/boardbook/site"
)

func completionCommand(con *console) command {
	cmd := newCommand("completion bash|zsh|fish|powershell", `Print the script that completes commands in a shell.

Completes commands, flags, lessons and cells. Add the line for your shell to its start-up file:

  source <(boardbook completion bash)
  source <(boardbook completion zsh)
  boardbook completion fish | source
  boardbook completion powershell | Out-String | Invoke-Expression`)
	return cmd.does(func(_ context.Context, args []string) error {
		switch root := cmd.Root(); args[0] {
		case "bash": // Cobra's script fails without the bash-completion package
			return con.result("complete -o dirnames -C boardbook boardbook")
		case "zsh":
			_ = con.result("(( $+functions[compdef] )) || { autoload -U compinit && compinit }")
			return root.GenZshCompletion(con.stdout)
		case "fish":
			return root.GenFishCompletion(con.stdout, true)
		case "powershell":
			return root.GenPowerShellCompletionWithDesc(con.stdout)
		}
		return wrongCall("there is no script for %q; choose bash, zsh, fish or powershell", args[0])
	})
}

// complete returns the words that may stand for a placeholder, after args.
func complete(cmd *cobra.Command, placeholder string, args []string) (words []string, _ cobra.ShellCompDirective) {
	switch {
	case placeholder == "DIR":
		return nil, cobra.ShellCompDirectiveFilterDirs
	case placeholder == "PATH":
		return nil, cobra.ShellCompDirectiveDefault
	case strings.Contains(placeholder, "|"):
		words = strings.Split(placeholder, "|")
	case cmd.Flag("book") != nil:
		lessons, _ := site.Lessons(orNearest(cmd.Flag("book").Value.String())) // no book, no words
		for _, l := range lessons {
			known := map[string][]string{"LESSON": {l.Slug}, "LANG": l.Languages}
			if l.Slug == optional(args, 0) {
				known["CELL"], known["ID"] = l.Cells, l.Exercises
			}
			words = append(words, known[placeholder]...)
		}
		slices.Sort(words)
	}
	return slices.Compact(words), cobra.ShellCompDirectiveNoFileComp
}

// completeLine prints Cobra's completions for a shell that sends the line so far
// in COMP_LINE, as bash does, and any script saved from an earlier version.
func completeLine(root command, con *console, line string) error {
	if point, err := strconv.Atoi(os.Getenv("COMP_POINT")); err == nil {
		line = fmt.Sprintf("%.*s", point, line)
	}
	typed := line[strings.LastIndexAny(line, " =")+1:]
	var answer strings.Builder
	root.SetOut(&answer)
	root.SetArgs(append([]string{cobra.ShellCompNoDescRequestCmd}, regexp.MustCompile(` +`).Split(line, -1)[1:]...))
	_ = os.Stderr.Close() // Cobra complains of a wrong line there, in the middle of what is being typed
	err := root.Execute()
	for word := range strings.FieldsSeq(answer.String()) {
		if strings.HasPrefix(word, typed) && word[0] != ':' { // ":4" is a directive to Cobra's own scripts
			err = con.result(word)
		}
	}
	return err
}
