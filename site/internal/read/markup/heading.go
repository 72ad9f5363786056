package markup

import (
	"bytes"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"example.com/boardbook/site/internal/block"
	"example.com/boardbook/site/internal/diag"
	"example.com/boardbook/site/internal/read/source"
)

// headingParser moves a final {#id .optional} from a heading's text to its
// attributes. goldmark's own would also swallow the braces of "## Sets {a=1}".
type headingParser struct{ parser.BlockParser }

func (p headingParser) Close(node ast.Node, reader text.Reader, pc parser.Context) {
	p.BlockParser.Close(node, reader, pc)
	lines := node.Lines()
	if lines.Len() == 0 {
		return
	}
	node.SetPos(lines.At(0).Start) // not its underline
	last := lines.At(lines.Len() - 1)
	line, closed := bytes.CutSuffix(util.TrimRightSpace(reader.Source()[last.Start:last.Stop]), []byte("}"))
	brace := bytes.LastIndexByte(line, '{')
	if !closed || brace < 0 || brace > 0 && line[brace-1] == '\\' {
		return
	}
	words := strings.Fields(string(line[brace+1:]))
	class := slices.IndexFunc(words, meansOptional)
	var typed string
	if class >= 0 {
		typed = words[class]
		words = slices.Delete(words, class, class+1)
	}
	if id, ok := strings.CutPrefix(strings.Join(words, " "), "#"); ok {
		node.SetAttributeString("id", []byte(id))
	} else if class < 0 || len(words) > 0 {
		return
	}
	if class >= 0 && !strings.EqualFold(typed, optional) {
		pc.(*state).errorf(last.Start, "a heading has no class %q; did you mean %q?", source.Short(typed), optional)
	}
	block.SetOptional(node.(*ast.Heading), class >= 0)
	last.Stop = last.Start + len(util.TrimRightSpace(line[:brace]))
	lines.Set(lines.Len()-1, last)
}

const optional = ".optional"

// meansOptional also takes a misspelling, so that it can be reported.
func meansOptional(word string) bool {
	return word[0] == '.' && diag.Nearest(strings.ToLower(word), slices.Values([]string{optional})) != ""
}
