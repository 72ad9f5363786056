package markup

import (
	"bytes"
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"
	extast "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"example.com/boardbook/site/internal/block"
)

// formulaParser finds $…$, $`…`$ and $$…$$, and leaves the TeX in them unread.
// Each search ends at the next mark of its kind, so a paragraph takes linear time.
type formulaParser struct{}

func (formulaParser) Trigger() []byte { return []byte("$") }

func (formulaParser) Parse(parent ast.Node, reader text.Reader, pc parser.Context) ast.Node {
	before := reader.PrecendingCharacter()
	line, segment := reader.PeekLine()
	dollars := len(line) - len(bytes.TrimLeft(line, "$"))
	number, position := reader.Position()
	if segment.Start == parent.Lines().At(number).Start {
		before = '\n' // and not the mark of a list or quotation
	}

	n := &block.Formula{Display: dollars == 2}
	opener, closer, ok := string(line[:dollars]), string(line[:dollars]), false
	if bytes.HasPrefix(line, []byte("$`")) {
		opener, closer = "$`", "`$"
	}
	if dollars <= 2 {
		reader.Advance(len(opener))
		n.TeX, ok = readUntil(reader, closer)
	}
	rest, _ := reader.PeekLine()
	if !ok || strings.TrimSpace(n.TeX) == "" || opener != "$`" && !isFormula(before, n, rest) {
		if n.Display && len(bytes.TrimSpace(line)) == 2 && parent.Kind() == ast.KindParagraph && segment.Start == parent.Lines().At(0).Start {
			pc.(*state).warnf(segment.Start, `$$ has no partner in its paragraph; close the formula, with no empty line in it, or write \$\$ to show the dollars`)
		}
		reader.SetPosition(number, position)
		if dollars == 1 {
			return nil
		}
		reader.Advance(dollars)
		return ast.NewTextSegment(segment.WithStop(segment.Start + dollars))
	}
	if parent.Kind() == extast.KindTableCell {
		n.TeX = strings.ReplaceAll(n.TeX, `\|`, "|")
	}
	n.Typed = opener + n.TeX + closer
	n.SetPos(segment.Start)
	return n
}

// readUntil returns the text before closer, and moves past both. It gives up at
// a backtick, since code binds more tightly than a formula.
func readUntil(reader text.Reader, closer string) (content string, ok bool) {
	var b strings.Builder
	for line, _ := reader.PeekLine(); line != nil; line, _ = reader.PeekLine() {
		for i := 0; i < len(line); i++ {
			switch {
			case bytes.HasPrefix(line[i:], []byte(closer)):
				b.Write(line[:i])
				reader.Advance(i + len(closer))
				return b.String(), true
			case line[i] == '`':
				return "", false
			case line[i] == '\\' && closer[0] == '$':
				i++
			}
		}
		b.Write(line)
		reader.AdvanceLine()
	}
	return "", false
}

// shellWord matches what stands between two dollars of a shell's, when a bracket or
// a special parameter follows the second: $(pwd)/$(date), $GOOS-$(arch), $?/$!.
var shellWord = regexp.MustCompile(`^(\(\w+\)|.*[-/:=,;."'(_])\$\([A-Za-z_][-\w ]*\)|^[@?#!]|^[^$]*["/(]\$`)

// isFormula tells a formula from prose with prices or variables in it, by what
// is just inside and outside its dollars. Only Latin letters and digits count as
// touching them, so a Korean particle may.
func isFormula(before rune, n *block.Formula, rest []byte) bool {
	if before < 0x80 && util.IsAlphaNumeric(byte(before)) || len(rest) > 0 && (util.IsAlphaNumeric(rest[0]) || rest[0] == '$' || rest[0] == '{') {
		return false
	}
	padded := strings.TrimSpace(n.TeX) != n.TeX
	if n.Display {
		return !padded || util.IsBlank(rest) && (before == '\n' || strings.HasPrefix(n.TeX, "\n")) || strings.ContainsAny(n.TeX, `\^_=+<>`)
	}
	return !padded && (strings.Contains(n.TeX, `\`) || !shellWord.MatchString(n.TeX+"$"+string(rest[:min(len(rest), 40)])))
}

// outsideFormula keeps a block from starting in the midst of $$…$$, where a line
// such as "=" or "+ 1" is mathematics.
type outsideFormula struct{ parser.BlockParser }

func (p outsideFormula) Open(parent ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	_, at := reader.Position()
	if last, ok := pc.LastOpenedBlock().Node.(*ast.Paragraph); ok && last.Parent() == parent &&
		pc.(*state).display.holds(last, at.Start, reader.Source()) {
		return nil, parser.NoChildren
	}
	return p.BlockParser.Open(parent, reader, pc)
}

// tableTransformer finds no table in a paragraph where a line of dashes is in the midst of $$…$$.
type tableTransformer struct{ parser.ParagraphTransformer }

func (t tableTransformer) Transform(node *ast.Paragraph, reader text.Reader, pc parser.Context) {
	open, dashes := false, false
	for i := range node.Lines().Len() {
		segment := node.Lines().At(i)
		line := bytes.TrimSpace(segment.Value(reader.Source()))
		dashes = dashes || open && len(bytes.Trim(line, "-|: ")) == 0
		if open = staysOpen(open, line); dashes && !open {
			return
		}
	}
	t.ParagraphTransformer.Transform(node, reader, pc)
}

var twoDollars = []byte("$$")

// borders reports whether $$ starts or ends a trimmed line.
func borders(line []byte) bool {
	return bytes.HasPrefix(line, twoDollars) || bytes.HasSuffix(line, twoDollars)
}

// staysOpen reports whether a formula is open after a trimmed line, given whether one was before it.
func staysOpen(open bool, line []byte) bool {
	if bytes.Count(line, twoDollars)%2 == 0 {
		return open
	}
	return !open && borders(line)
}

// A display follows the $$ of the paragraph that is being read, looking at each line once.
type display struct {
	paragraph ast.Node
	seen      int  // lines
	open      bool // by a $$ that starts or ends its line
	end       int  // the offset of the $$ that closes it, once found
}

// holds reports whether the offset, which is on the line after the paragraph, is inside a formula.
func (d *display) holds(paragraph ast.Node, offset int, src []byte) bool {
	if d.paragraph != paragraph {
		*d = display{paragraph: paragraph}
	}
	for lines := paragraph.Lines(); d.seen < lines.Len(); d.seen++ {
		segment := lines.At(d.seen)
		d.open = staysOpen(d.open, bytes.TrimSpace(segment.Value(src)))
	}
	if !d.open || offset <= d.end {
		return d.open
	}
	for line := range bytes.Lines(src[offset:]) {
		content := bytes.Trim(line, "> \t\n")
		if at := bytes.Index(line, twoDollars); at >= 0 {
			d.end, d.open = offset+at, borders(content)
			return d.open
		}
		if len(content) == 0 {
			break
		}
		offset += len(line)
	}
	d.open = false
	return false
}
