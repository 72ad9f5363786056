package markup

import (
	"bytes"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/util"
)

// Text returns the inline content of n as a reader sees it, on one line, with
// escapes and entities resolved. For each childless node that it does not
// know it asks other, which may be nil.
func Text(n ast.Node, source []byte, other func(ast.Node) string) string {
	var b strings.Builder
	writeText(&b, n, source, other)
	return strings.Join(strings.Fields(b.String()), " ")
}

func writeText(b *strings.Builder, n ast.Node, source []byte, other func(ast.Node) string) {
	switch n := n.(type) {
	case *ast.Text:
		if value := n.Value(source); n.IsRaw() {
			b.Write(value)
		} else {
			b.WriteString(Unescape(value))
		}
		if n.SoftLineBreak() || n.HardLineBreak() {
			b.WriteByte(' ')
		}
	case *ast.String:
		if !n.IsCode() {
			b.Write(n.Value)
		} else if string(n.Value) == "<br>" {
			b.WriteByte(' ')
		}
	case *ast.AutoLink:
		b.Write(n.Label(source))
	default:
		if !n.HasChildren() && other != nil {
			b.WriteString(other(n))
		}
		for c := n.FirstChild(); c != nil; c = c.NextSibling() {
			writeText(b, c, source, other)
		}
		if n.Type() == ast.TypeBlock {
			b.WriteByte(' ')
		}
	}
}

// Unescape resolves the backslash escapes and the entities of Markdown text.
func Unescape(text []byte) string {
	if !bytes.ContainsAny(text, `\&`) {
		return string(text)
	}
	// An escaped ampersand starts no entity.
	parts := bytes.Split(text, []byte(`\&`))
	for i, part := range parts {
		parts[i] = util.ResolveEntityNames(util.ResolveNumericReferences(util.UnescapePunctuations(part)))
	}
	return string(bytes.Join(parts, []byte("&")))
}
