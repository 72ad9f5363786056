package markup

import (
	"bytes"
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"
	extast "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"

	"example.com/boardbook/site/internal/block"
	"example.com/boardbook/site/internal/read/source"
)

// footnoteParser leaves each note where it was typed. goldmark's would gather
// them, and drop the unused ones in silence.
type footnoteParser struct{ parser.BlockParser }

func (p footnoteParser) Open(parent ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	node, next := p.BlockParser.Open(parent, reader, pc)
	typed, ok := node.(*extast.Footnote)
	if !ok {
		return nil, next
	}
	note := &block.Footnote{Name: footnoteName(typed.Ref)}
	pc.(*state).footnotes[note.Name] = true
	return note, next
}

func (footnoteParser) Close(ast.Node, text.Reader, parser.Context) {}

func footnoteName(typed []byte) string { return strings.ToLower(string(bytes.TrimSpace(typed))) }

var footnoteMark = regexp.MustCompile(`^\[\^([^\[\]\n]{1,200})\]`)

// footnoteMarkParser reads [^name]. By then every block has been read, so all notes are known.
type footnoteMarkParser struct{}

func (footnoteMarkParser) Trigger() []byte { return []byte("![") }

func (footnoteMarkParser) Parse(_ ast.Node, reader text.Reader, pc parser.Context) ast.Node {
	line, segment := reader.PeekLine()
	line, exclaims := bytes.CutPrefix(line, []byte("!"))
	if !bytes.HasPrefix(line, []byte("[^")) {
		return nil
	}
	match := footnoteMark.FindSubmatch(line)
	if match == nil {
		return nil
	}
	switch s, name := pc.(*state), footnoteName(match[1]); {
	case s.footnotes[name] && exclaims: // the ! ends a sentence, and starts no image
		reader.Advance(1)
		return ast.NewTextSegment(segment.WithStop(segment.Start + 1))
	case s.footnotes[name]:
		reader.Advance(len(match[0]))
		return &block.FootnoteMark{Name: name}
	case !bytes.HasPrefix(line[len(match[0]):], []byte("(")):
		s.warnf(segment.Start, "the footnote [^%s] is not defined; add a line [^%[1]s]: with its text, or put it in `backticks`", source.Short(string(match[1])))
	}
	return nil
}
