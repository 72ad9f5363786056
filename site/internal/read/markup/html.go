package markup

import (
	"bytes"
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"example.com/boardbook/site/internal/block"
)

var (
	bareTag  = regexp.MustCompile(`^(?i)<(?:(br) ?/?|(/?(?:kbd|sub|sup|details|summary)) ?|(details) +open(?:="(?:open|true)?")? ?)>`)
	blockTag = regexp.MustCompile(`^(?i)</?(?:details|summary)(?: +open(?:="(?:open|true)?")?)? ?>`)

	commentStart = []byte("<!--")
	commentEnd   = []byte("-->")
)

// tagParser reads comments and the bare tags that a lesson may use. A tag
// becomes an ast.String marked as code, which renderers write as it is.
type tagParser struct{}

func (tagParser) Trigger() []byte { return []byte("<") }

func (tagParser) Parse(parent ast.Node, reader text.Reader, pc parser.Context) ast.Node {
	line, segment := reader.PeekLine()
	if bytes.HasPrefix(line, commentStart) {
		if parser.NewRawHTMLParser().Parse(parent, reader, pc) == nil {
			return nil
		}
		return ast.NewString(nil)
	}
	match := bareTag.FindSubmatch(line[:min(len(line), len(block.OpenDetails)+4)])
	if match == nil {
		return nil
	}
	reader.Advance(len(match[0]))
	node := ast.NewString([]byte("<" + strings.ToLower(string(match[1])+string(match[2])) + ">"))
	if match[3] != nil {
		node.Value = []byte(block.OpenDetails)
	}
	node.SetCode(true)
	if s := pc.(*state); match[1] == nil {
		s.tags = append(s.tags, tag{node, segment.Start})
	}
	return node
}

// A tag opens or closes an element.
type tag struct {
	*ast.String
	offset int
}

func (t tag) name() string {
	name, _, _ := strings.Cut(strings.Trim(string(t.Value), "</>"), " ")
	return name
}

// pairTags turns tags that have no partner into text, so that none can reach
// over the rest of the page.
func (s *state) pairTags() {
	open := map[ast.Node][]tag{}
	paired := map[tag]bool{}
	for _, tag := range s.tags {
		scope := tag.Parent()
		if kind := scope.Kind(); blockTag.Match(tag.Value) && (kind == ast.KindParagraph || kind == ast.KindTextBlock) {
			scope = scope.Parent()
		}
		stack := open[scope]
		if tag.Value[1] != '/' {
			if len(stack) == maxDepth {
				panic(refusal{tag.offset, "tags are nested deeper than the limit of 100; close or flatten them"})
			}
			open[scope] = append(stack, tag)
			continue
		}
		for i := len(stack) - 1; i >= 0; i-- {
			if stack[i].name() == tag.name() {
				paired[stack[i]], paired[tag], open[scope] = true, true, stack[:i]
				break
			}
		}
	}
	for _, tag := range s.tags {
		if !paired[tag] {
			tag.SetCode(false)
			s.warnf(tag.offset, "%s has no partner, and is shown as text; pair it, or put it in `backticks`", tag.Value)
		}
	}
}

var kindComment = ast.NewNodeKind("Comment")

// A comment holds whole lines of comments until the parse is over.
type comment struct {
	ast.BaseBlock
	open bool // its --> has not been seen
}

func (n *comment) Kind() ast.NodeKind            { return kindComment }
func (n *comment) Dump(source []byte, level int) { ast.DumpHelper(n, source, level, nil, nil) }

// skip returns the length of the comments and spaces that start line.
func (n *comment) skip(line []byte) int {
	for i := 0; ; {
		if !n.open {
			i += util.TrimLeftSpaceLength(line[i:])
			if !bytes.HasPrefix(line[i:], commentStart) {
				return i
			}
			n.open, i = true, i+len("<!") // <!--> is a whole comment
		}
		end := bytes.Index(line[i:], commentEnd)
		if end < 0 {
			return len(line)
		}
		n.open, i = false, i+end+len(commentEnd)
	}
}

func (s *state) removeComments() {
	for _, n := range s.comments {
		if n.open {
			s.errorf(n.Pos(), "the comment is not closed, and would hide what follows; end it with -->")
		}
		n.Parent().RemoveChild(n.Parent(), n)
	}
}

// htmlBlockParser reads lines of comments, and a line that starts with a
// details or summary tag, which must not be wrapped in a paragraph.
type htmlBlockParser struct{}

func (htmlBlockParser) Trigger() []byte             { return []byte("<") }
func (htmlBlockParser) CanInterruptParagraph() bool { return true }
func (htmlBlockParser) CanAcceptIndentedLine() bool { return false }

func (htmlBlockParser) Close(ast.Node, text.Reader, parser.Context) {}

func (htmlBlockParser) Open(_ ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	line, segment := reader.PeekLine()
	if blockTag.Match(util.TrimLeftSpace(line)) {
		node := ast.NewTextBlock()
		segment = segment.TrimLeftSpace(reader.Source())
		node.Lines().Append(segment.TrimRightSpace(reader.Source()))
		reader.AdvanceToEOL()
		return node, parser.NoChildren
	}
	node := &comment{}
	if node.skip(line) < len(line) {
		return nil, parser.NoChildren
	}
	s := pc.(*state)
	s.comments = append(s.comments, node)
	reader.AdvanceToEOL()
	return node, parser.NoChildren
}

func (htmlBlockParser) Continue(node ast.Node, reader text.Reader, _ parser.Context) parser.State {
	n, ok := node.(*comment)
	if !ok || !n.open {
		return parser.Close
	}
	line, _ := reader.PeekLine()
	if length := n.skip(line); length < len(line) {
		reader.Advance(length) // what follows the comment starts a block
		return parser.Close
	}
	reader.AdvanceToEOL()
	return parser.Continue | parser.NoChildren
}
