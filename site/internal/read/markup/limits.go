package markup

import (
	"bytes"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"

	"example.com/boardbook/site/internal/block"
)

// goldmark takes quadratic time on some input, such as a long paragraph of
// links that never close. The meters in this file charge for the worst case
// before it happens, in units of about one byte scanned. They count and do not
// time, so a file is refused on every machine or on none.
const (
	maxDepth = 100
	maxWork  = 400_000_000
	maxCells = 400_000 // in all the tables of a file, with their headers

	freeBlock    = 1024 // bytes; the square of a block this short is harmless
	costPerLevel = 400  // of one line, for each list item or quotation around it

	tooDeep      = "lists, quotations or emphasis are nested deeper than the limit of 100; flatten the nesting"
	tooManyCells = "the file's tables have more cells than the limit of 400,000; split the lesson, or link to the data as a file"
	tooDense     = "the markup in one paragraph, list or table is over the limit; split it with blank lines, or put the text in a fence"
)

// A refusal is panicked with to leave goldmark, which has no other way out.
type refusal struct {
	offset  int
	message string
}

func (s *state) spend(offset int, work int64) {
	if s.work += work; s.work > maxWork {
		panic(refusal{offset, tooDense})
	}
}

// containerParser limits the nesting of list items or of quotations.
type containerParser struct{ parser.BlockParser }

func (p containerParser) Open(parent ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	_, at := reader.Position()
	node, next := p.BlockParser.Open(parent, reader, pc)
	if node == nil {
		return nil, next
	}
	depth := 1
	for n := parent; n != nil; n = n.Parent() {
		if n.Kind() == ast.KindListItem || n.Kind() == ast.KindBlockquote || n.Kind() == block.KindFootnote {
			depth++
		}
	}
	if depth > maxDepth {
		panic(refusal{at.Start, tooDeep})
	}
	pc.(*state).spend(at.Start, costPerLevel)
	return node, next
}

func (p containerParser) Continue(node ast.Node, reader text.Reader, pc parser.Context) parser.State {
	pc.(*state).spend(node.Pos(), costPerLevel)
	return p.BlockParser.Continue(node, reader, pc)
}

// paragraphMeter charges for finding link definitions and tables.
type paragraphMeter struct{}

func (paragraphMeter) Transform(node *ast.Paragraph, reader text.Reader, pc parser.Context) {
	s, lines := pc.(*state), node.Lines()
	count := int64(lines.Len())
	if count < 2 {
		return
	}
	var definitions, cells int64
	for i := range lines.Len() {
		segment := lines.At(i)
		line := reader.Source()[segment.Start:segment.Stop]
		if bytes.Contains(line, []byte("]:")) {
			definitions++
		}
		if bytes.Contains(line, []byte("|")) {
			if i > 0 && len(bytes.Trim(line, "|-: \t\n")) == 0 && bytes.Contains(line, []byte("-")) {
				columns := 1 + bytes.Count(bytes.Trim(line, "| \t\n"), []byte("|"))
				cells = max(cells, int64(columns)*(count-int64(i))) // the header counts in place of this line
			}
			// Each escaped pipe is compared with all others in the file.
			escaped := int64(bytes.Count(line, []byte(`\|`)))
			s.escapedPipes += escaped
			s.spend(segment.Start, 8*escaped*s.escapedPipes)
		}
	}
	if s.tableCells += cells; s.tableCells > maxCells {
		panic(refusal{node.Pos(), tooManyCells})
	}
	s.spend(node.Pos(), count*16*definitions)
}

// inlineMeter charges for each mark that may start a search of its block. It
// parses nothing.
type inlineMeter struct{}

func (inlineMeter) Trigger() []byte { return []byte("*_~[]<`") }

func (inlineMeter) Parse(parent ast.Node, _ text.Reader, pc parser.Context) ast.Node {
	lines := parent.Lines()
	start, stop := lines.At(0).Start, lines.At(lines.Len()-1).Stop
	if stop-start > freeBlock {
		pc.(*state).spend(start, int64(stop-start+16*lines.Len()))
	}
	return nil
}
