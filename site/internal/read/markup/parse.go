// Package markup parses the Markdown of lessons. That is CommonMark with
// GitHub's tables, task lists and bare links, and these differences:
//
//   - emphasis may end in punctuation and be followed by a Korean particle;
//   - only a double tilde strikes through;
//   - HTML is text, apart from comments and a few bare tags;
//   - a heading may end in {#id}, and a quotation may start with [!WORD];
//   - dollars enclose TeX;
//   - there are footnotes, and an image may have a size;
//   - input that would take long to parse is refused.
package markup

import (
	"bytes"
	"slices"
	"sync"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	extast "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"example.com/boardbook/site/internal/read/source"
)

// Looking for bare links costs a call at every space, so a file that can hold
// none is given a parser that does not look. Without that, lesson's
// BenchmarkLoad takes 10 to 20% more CPU time.
var (
	plainParser = sync.OnceValue(func() parser.Parser { return newParser() })
	linkParser  = sync.OnceValue(func() parser.Parser { return newParser(newAddressParser()) })
)

func newParser(more ...any) parser.Parser {
	return parser.NewParser(
		parser.WithBlockParsers(inOrder(
			outsideFormula{headingParser{parser.NewSetextHeadingParser()}},
			outsideFormula{parser.NewThematicBreakParser()},
			outsideFormula{parser.NewListParser()},
			containerParser{parser.NewListItemParser()},
			parser.NewCodeBlockParser(),
			headingParser{parser.NewATXHeadingParser()},
			fenceParser{parser.NewFencedCodeBlockParser()},
			outsideFormula{containerParser{parser.NewBlockquoteParser()}},
			containerParser{footnoteParser{extension.NewFootnoteBlockParser()}},
			htmlBlockParser{},
			parser.NewParagraphParser(),
		)...),
		parser.WithParagraphTransformers(inOrder(
			paragraphMeter{},
			markerTransformer{},
			parser.LinkReferenceParagraphTransformer,
			tableTransformer{extension.NewTableParagraphTransformer()},
		)...),
		parser.WithInlineParsers(inOrder(append([]any{
			inlineMeter{},
			extension.NewTaskCheckBoxParser(),
			parser.NewCodeSpanParser(),
			formulaParser{},
			footnoteMarkParser{},
			parser.NewLinkParser(),
			parser.NewAutoLinkParser(),
			imageParser{},
			tagParser{},
			delimiterParser{},
		}, more...)...)...),
		parser.WithASTTransformers(inOrder(extension.NewTableASTTransformer())...),
	)
}

func inOrder(parts ...any) []util.PrioritizedValue {
	values := make([]util.PrioritizedValue, len(parts))
	for i, part := range parts {
		values[i] = util.Prioritized(part, i)
	}
	return values
}

// state is what the parts of the parser share while they read one file. It is
// the parser.Context that goldmark hands them.
type state struct {
	parser.Context
	file  *source.File
	words []Word

	work         int64 // see spend
	escapedPipes int64
	tableCells   int64
	fenceClosed  bool
	display      display
	comments     []*comment
	tags         []tag
	footnotes    map[string]bool // the names that are defined
	quoted       text.Segment    // by the latest warning of checkForeign
	hasHTML      ast.Node        // the latest block with a warning of HTML, which needs no second
}

// Parse returns the document in f.Text from the offset start on, and adds what
// is wrong with it to f. It returns nil if the text is beyond a limit. A
// quotation that starts with one of words is given a Marker.
func Parse(f *source.File, start int, words ...Word) (doc ast.Node) {
	defer func() {
		if r := recover(); r != nil {
			refused, ok := r.(refusal)
			if !ok {
				panic(r)
			}
			f.Errorf(f.Line(refused.offset), "%s", refused.message)
			doc = nil
		}
	}()
	p := plainParser
	if slices.ContainsFunc([]string{"://", "www.", "@"}, func(sign string) bool { return bytes.Contains(f.Text, []byte(sign)) }) {
		p = linkParser
	}
	s := &state{Context: parser.NewContext(), file: f, words: words, footnotes: map[string]bool{}}
	reader := text.NewReader(f.Text)
	for range bytes.Count(f.Text[:start], []byte("\n")) {
		reader.AdvanceLine()
	}
	doc = p().Parse(reader, parser.WithContext(s))
	s.removeComments()
	s.inspect(doc, 0, 0)
	s.pairTags()
	return doc
}

// inspect checks the children of n, which lie inside depth spans.
func (s *state) inspect(n ast.Node, depth, offset int) {
	for c := n.FirstChild(); c != nil; c = c.NextSibling() {
		switch c := c.(type) {
		case *ast.CodeSpan:
			continue
		case *ast.Text:
			s.checkLeftovers(c)
			s.checkForeign(c)
			continue
		case *ast.List:
			s.checkYear(c)
			s.checkNesting(c)
		case *ast.Image:
			s.checkDescription(c)
		case *ast.Emphasis:
			s.checkProduct(c)
		case *extast.TableRow:
			s.checkRow(c)
		}
		offset = max(offset, c.Pos())
		switch {
		case c.Type() == ast.TypeBlock:
			s.inspect(c, 0, offset)
		case c.HasChildren() && depth == maxDepth:
			panic(refusal{offset, tooDeep})
		default:
			s.inspect(c, depth+1, offset)
		}
	}
}

func (s *state) warnf(offset int, format string, args ...any) {
	s.file.Warnf(s.file.Line(offset), format, args...)
}

func (s *state) errorf(offset int, format string, args ...any) {
	s.file.Errorf(s.file.Line(offset), format, args...)
}
