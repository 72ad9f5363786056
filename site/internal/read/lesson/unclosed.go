package lesson

import (
	"bytes"
	"go/format"
	"regexp"
	"strconv"

	"github.com/yuin/goldmark/ast"

	"example.com/boardbook/site/internal/block"
	"example.com/boardbook/site/internal/read/fence"
	"example.com/boardbook/site/internal/read/markup"
)

var fenceLine = regexp.MustCompile("^ {0,3}(```+|~~~+) *([^`\\s][^`\\n]*)?")

// runsOn reports the first fence that has lost its end, and so has swallowed
// what follows. All else that is wrong with the file may come of that.
func (d *document) runsOn(doc ast.Node) (found bool) {
	block.Inspect(doc, func(n ast.Node) bool {
		if fenced, ok := n.(*ast.FencedCodeBlock); ok && !found {
			if where := d.swallowed(fenced); where != "" {
				found, d.Problems = true, nil
				d.Errorf(d.Line(n.Pos()), "the fence is not closed before %s; end its code with a line of the same marks, indented alike", where)
			}
		}
		return n.Type() != ast.TypeInline
	})
	return found
}

// swallowed says what a fence has run into, or returns "".
func (d *document) swallowed(n *ast.FencedCodeBlock) string {
	opening := fenceLine.FindSubmatch(bytes.TrimLeft(d.Text[n.Pos():], " \t"))
	if opening == nil {
		return ""
	}
	_, isGo := fence.CutGo(string(opening[2]))
	for _, segment := range n.Lines().Sliced(0, n.Lines().Len()) {
		line := segment.Value(d.Text)
		if !bytes.Contains(line, opening[1]) {
			continue
		}
		inner := fenceLine.FindSubmatch(line)
		if inner == nil || !bytes.HasPrefix(inner[1], opening[1]) || inner[2] == nil {
			continue
		}
		next := "the next one, on line " + strconv.Itoa(d.Line(segment.Start))
		if _, opensGo := fence.CutGo(string(inner[2])); isGo && inner[1][0] == '`' || opensGo && !showsMarkdown(n, d.Text) {
			return next
		}
		d.Warnf(d.Line(n.Pos()), "the fence is not closed before %s; end it there, or to show a fence inside it give it more marks", next)
		return ""
	}
	if isGo && markup.Unclosed(n) && endsInProse(n.Lines().Value(d.Text)) {
		return "the text that follows it"
	}
	return ""
}

func showsMarkdown(n *ast.FencedCodeBlock, source []byte) bool {
	language := string(n.Language(source))
	return language == "markdown" || language == "md"
}

// endsInProse reports whether the last paragraph of code is not Go, nor the end of some.
func endsInProse(code []byte) bool {
	code = append([]byte("\n"), bytes.TrimRight(code, " \t\n")...)
	gap := bytes.LastIndex(code, []byte("\n\n"))
	if gap < 0 || bytes.HasSuffix(code, []byte("\n}")) || bytes.HasSuffix(code, []byte("\n)")) {
		return false
	}
	_, err := format.Source(code[gap:])
	return err != nil
}
