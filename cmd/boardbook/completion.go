package main

import (
	"slices"

	"github.com/alecthomas/kong"
	"github.com/posener/complete"
	"github.com/willabides/kongplete"

	"example.com/boardbook/site"
)

type completionCmd struct {
	Shell string `arg:"" enum:"bash,zsh,fish,powershell" help:"bash, zsh, fish or powershell."`
}

func (completionCmd) Help() string {
	return `Completes commands, flags, lessons and cells. Add the line for your shell to its start-up file:

	source <(boardbook completion bash)
	source <(boardbook completion zsh)
	boardbook completion fish | source
	boardbook completion powershell | Out-String | Invoke-Expression`
}

// Each script calls boardbook itself, with the line so far in COMP_LINE.
var completionScripts = map[string]string{
	"bash": `complete -C boardbook boardbook`,
	"zsh": `(( $+functions[compdef] )) || { autoload -U compinit && compinit }
autoload -U +X bashcompinit && bashcompinit
complete -C boardbook boardbook`,
	"fish": `function __complete_boardbook
    set -lx COMP_LINE (commandline -cp)
    boardbook
end
complete -f -c boardbook -a "(__complete_boardbook)"`,
	"powershell": `Register-ArgumentCompleter -Native -CommandName boardbook -ScriptBlock {
    param($word, $command, $cursor)
    $length = $cursor - $command.Extent.StartOffset
    $env:COMP_LINE = $command.ToString().PadRight($length).Substring(0, $length)
    try { boardbook } finally { Remove-Item Env:COMP_LINE }
}`,
}

func (c completionCmd) Run(con *console) error {
	return con.result(completionScripts[c.Shell])
}

// completeLine answers a shell's request for completions, if this is one, and
// then exits.
func completeLine(parser *kong.Kong) {
	kongplete.Complete(parser, kongplete.WithPredictors(map[string]complete.Predictor{
		"folder":   complete.PredictDirs("*"),
		"file":     complete.PredictFiles("*"),
		"lesson":   predict(false, func(l site.Lesson) []string { return []string{l.Slug} }),
		"language": predict(false, func(l site.Lesson) []string { return l.Languages }),
		"cell":     predict(true, func(l site.Lesson) []string { return l.Cells }),
		"exercise": predict(true, func(l site.Lesson) []string { return l.Exercises }),
	}))
}

// predict offers words from the book's lessons: all of them, or only the one
// that the line names.
func predict(onlyNamed bool, words func(site.Lesson) []string) complete.PredictFunc {
	return func(args complete.Args) []string {
		book := nearestBook()
		if i := slices.Index(args.Completed, "--book"); i >= 0 && i+1 < len(args.Completed) {
			book = args.Completed[i+1]
		}
		lessons, _ := site.Lessons(book) // no book, no words
		var all []string
		for _, l := range lessons {
			if !onlyNamed || slices.Contains(args.Completed, l.Slug) {
				all = append(all, words(l)...)
			}
		}
		slices.Sort(all)
		return slices.Compact(all)
	}
}
