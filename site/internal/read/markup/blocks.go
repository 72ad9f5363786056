package markup

import (
	"bytes"
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"

	"example.com/boardbook/site/internal/read/source"
)

// fenceParser reports a fence that fails to open or is never closed.
type fenceParser struct{ parser.BlockParser }

// spoiltFence matches what was meant to open a cell but is not a fence to
// CommonMark, which allows no backtick in the info string.
var spoiltFence = regexp.MustCompile("^ *```+ *(?i:go|golang) *\\{.*`.*\\}\\s*$")

func (p fenceParser) Open(parent ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	node, next := p.BlockParser.Open(parent, reader, pc)
	if line, segment := reader.PeekLine(); node == nil && spoiltFence.Match(line) {
		pc.(*state).errorf(segment.Start, "a fence of backticks cannot have a backtick in its attributes; remove it, or fence the cell with ~~~")
	}
	return node, next
}

func (p fenceParser) Continue(node ast.Node, reader text.Reader, pc parser.Context) parser.State {
	next := p.BlockParser.Continue(node, reader, pc)
	pc.(*state).fenceClosed = next&parser.Close != 0
	return next
}

func (p fenceParser) Close(node ast.Node, reader text.Reader, pc parser.Context) {
	s := pc.(*state)
	if !s.fenceClosed {
		s.warnf(node.Pos(), "the fence is not closed; end it with a line of the same marks, indented alike")
		node.SetAttributeString("unclosed", true)
	}
	s.fenceClosed = false
	p.BlockParser.Close(node, reader, pc)
}

// Unclosed reports whether a fence ends only because the file, or the block around it, does.
func Unclosed(n *ast.FencedCodeBlock) bool {
	_, unclosed := n.AttributeString("unclosed")
	return unclosed
}

// checkRow warns of the cells that a table drops because its header has fewer.
func (s *state) checkRow(row ast.Node) {
	last := row.LastChild()
	if last == nil || last.Lines().Len() == 0 {
		return
	}
	rest, _, _ := bytes.Cut(s.file.Text[last.Lines().At(0).Stop:], []byte("\n"))
	if dropped := bytes.Trim(rest, "| \t"); len(dropped) > 0 {
		s.warnf(row.Pos(), `the row has more cells than the header, so %q is dropped; add a column, or write \| for a | in a cell, in code too`,
			source.Short(string(dropped)))
	}
}

// KindMarker is the kind of a Marker.
var KindMarker = ast.NewNodeKind("Marker")

// A Word may start a quotation, as [!WORD].
type Word struct {
	Name   string // in upper case
	Titled bool   // the rest of the line is the Marker's content, and does not start a paragraph
	Named  bool   // a {#id} may end the line or the paragraph, and is the Marker's id attribute
}

// A Marker is the Word that starts a quotation, and its first child.
type Marker struct {
	ast.BaseBlock
	Word
	Fold byte // the - or + straight after it, or 0
}

// Kind implements ast.Node.
func (n *Marker) Kind() ast.NodeKind { return KindMarker }

// Dump implements ast.Node.
func (n *Marker) Dump(source []byte, level int) {
	ast.DumpHelper(n, source, level, map[string]string{"Word": n.Name}, nil)
}

var markerPattern = regexp.MustCompile(`^\s*\[! *(\pL+) *\]:?([^(\[]|$)`)

type markerTransformer struct{}

func (markerTransformer) Transform(node *ast.Paragraph, reader text.Reader, pc parser.Context) {
	quote, lines := node.Parent(), node.Lines()
	s := pc.(*state)
	for i := lines.Len() - 1; i >= 0; i-- {
		line := lines.At(i)
		content := reader.Source()[line.Start:line.Stop]
		if !bytes.Contains(content, []byte("[!")) {
			continue
		}
		match := markerPattern.FindSubmatchIndex(content)
		if match == nil {
			continue
		}
		word := strings.ToUpper(string(content[match[2]:match[3]]))
		switch known := slices.IndexFunc(s.words, func(w Word) bool { return w.Name == word }); {
		case quote.Kind() != ast.KindBlockquote:
			if known >= 0 {
				s.warnf(line.Start, "[!%s] starts no quotation, and is shown as text; put > before it, and before each line that belongs to it", word)
			}
		case known < 0:
			var names []string
			for _, w := range s.words {
				names = append(names, w.Name)
			}
			s.warnf(line.Start, "unknown callout [!%s]; %s", source.Short(word), source.Suggest(word, names...))
		case i > 0 || quote.FirstChild() != node:
			s.warnf(line.Start, "[!%s] is inside another quotation, and is shown as text; put an empty line, without >, before it", word)
		default:
			cutMarker(node, s.words[known], text.NewSegment(line.Start+match[4], line.Stop), reader.Source())
		}
	}
}

// cutMarker makes a Marker of the start of a paragraph, up to rest.
func cutMarker(node *ast.Paragraph, word Word, rest text.Segment, src []byte) {
	quote, lines := node.Parent(), node.Lines()
	marker := &Marker{Word: word}
	marker.SetPos(node.Pos())
	quote.InsertBefore(quote, node, marker)
	if sign := src[rest.Start:rest.Stop]; len(sign) > 0 && (sign[0] == '-' || sign[0] == '+') {
		marker.Fold = sign[0]
		rest.Start++
	}
	rest = rest.TrimLeftSpace(src)
	if word.Named && !cutID(marker, &rest, src) && lines.Len() > 1 {
		last := lines.At(lines.Len() - 1)
		cutID(marker, &last, src)
		lines.Set(lines.Len()-1, last)
	}
	if !rest.IsEmpty() {
		if !word.Titled {
			lines.Set(0, rest)
			return
		}
		marker.Lines().Append(rest.TrimRightSpace(src))
	}
	if lines.SetSliced(1, lines.Len()); lines.Len() == 0 {
		quote.RemoveChild(quote, node)
	}
}

var finalID = regexp.MustCompile(`(?:^|[^\\])(\{ *#([^{}]*?) *\}[ \t]*)\n?$`)

// cutID moves a {#id} from the end of a line to the marker, and reports whether there was one.
func cutID(marker *Marker, line *text.Segment, src []byte) bool {
	content := src[line.Start:line.Stop]
	match := finalID.FindSubmatchIndex(content)
	if match == nil {
		return false
	}
	marker.SetAttributeString("id", content[match[4]:match[5]])
	line.Stop = line.Start + match[2]
	return true
}
