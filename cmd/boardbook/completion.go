package main

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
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
	words := strings.Fields(answer.String()) // and last a directive, which Cobra's own scripts carry out
	files := slices.Contains(words, fmt.Sprint(":", cobra.ShellCompDirectiveDefault))
	if files || slices.Contains(words, fmt.Sprint(":", cobra.ShellCompDirectiveFilterDirs)) {
		if words = paths(typed, files); len(words) == 1 && strings.HasSuffix(words[0], "/") {
			words = append(words, paths(words[0], files)...) // or the shell would end the word at the folder
		}
	}
	for _, word := range words {
		if strings.HasPrefix(word, typed) && word[0] != ':' {
			err = con.result(word)
		}
	}
	return err
}

// paths returns the folders, and perhaps the files, that start with what is typed.
// If one of them needs quoting it returns none, and bash then finds the folders itself.
func paths(typed string, files bool) (found []string) {
	dir, start := filepath.Split(typed)
	entries, _ := os.ReadDir(cmp.Or(dir, ".")) // no folder, no paths
	for _, entry := range entries {
		name := dir + entry.Name()
		switch info, err := os.Stat(name); {
		case !strings.HasPrefix(entry.Name(), start), err != nil, !info.IsDir() && !files:
		case quoted(name) != name:
			return nil
		case info.IsDir():
			found = append(found, name+"/")
		default:
			found = append(found, name)
		}
	}
	return found
}
