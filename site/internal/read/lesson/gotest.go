package lesson

import (
	"go/token"
	"slices"
	"strings"
	"sync"

	"example.com/boardbook/site/internal/cell/notebook"
	"example.com/boardbook/site/internal/cell/syntax"
)

var goTestRule = rule{check: (*document).checkGoTests}

// checkGoTests warns of functions that only go test would call.
func (d *document) checkGoTests() {
	mentions := sync.OnceValue(func() map[string]int {
		counts := map[string]int{}
		for _, cell := range d.page.Cells {
			previous := token.ILLEGAL
			for t := range syntax.Tokens(cell.Code, 0) {
				if t.Kind == token.IDENT && previous != token.FUNC {
					counts[t.Text]++
				}
				previous = t.Kind
			}
		}
		return counts
	})
	for _, cell := range d.page.Cells {
		if cell.Mode == notebook.NoRun || cell.File != d.Name || !strings.Contains(cell.Code, "*testing.") {
			continue
		}
		tokens := slices.Collect(syntax.Tokens(cell.Code, 0))
		for i, t := range tokens {
			if name := goTest(tokens[i:]); name != "" && mentions()[name] == 0 && !d.Full() {
				d.Warnf(cell.Line+1+strings.Count(cell.Code[:t.Offset], "\n"),
					`%s never runs, as a cell is a program and not a test; write its checks as statements, or show it with mode="norun"`, name)
			}
		}
	}
}

// goTest returns the name of the test, benchmark or fuzz test whose declaration the tokens start, or "".
func goTest(tokens []syntax.Token) string {
	const longest = 9 // func Name ( t * testing . T )
	end := slices.IndexFunc(tokens[:min(len(tokens), longest)], func(t syntax.Token) bool { return t.Kind == token.RPAREN })
	if tokens[0].Kind != token.FUNC || end < longest-2 || tokens[end-3].Text != "testing" || !slices.Contains([]string{"T", "B", "F", "M"}, tokens[end-1].Text) {
		return ""
	}
	for _, prefix := range []string{"Test", "Benchmark", "Fuzz"} {
		if strings.HasPrefix(tokens[1].Text, prefix) {
			return tokens[1].Text
		}
	}
	return ""
}
