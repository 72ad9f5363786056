package block

import (
	"bytes"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/util"
)

// Text returns the inline content of n as a reader sees it, on one line, with
// escapes and entities resolved. It calls value for each inline value; if
// value is nil they read as [Unknown].
func Text(n ast.Node, source []byte, value func(*Value) string) string {
	return oneLine(n, source, value, (*Formula).Words)
}

// Typed is like [Text], but leaves formulas in TeX. Anchors and the translation
// record are made of it, so they do not depend on how a formula is put in words.
func Typed(n ast.Node, source []byte, value func(*Value) string) string {
	return oneLine(n, source, value, func(f *Formula) string { return Unescape([]byte(f.Typed)) })
}

func oneLine(n ast.Node, source []byte, value func(*Value) string, formula func(*Formula) string) string {
	var b strings.Builder
	writeText(&b, n, source, value, formula)
	return strings.Join(strings.Fields(b.String()), " ")
}

func writeText(b *strings.Builder, n ast.Node, source []byte, value func(*Value) string, formula func(*Formula) string) {
	switch n := n.(type) {
	case *ast.Text:
		if text := n.Value(source); n.IsRaw() {
			b.Write(text)
		} else {
			b.WriteString(Unescape(text))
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
	case *Value:
		if value == nil {
			b.WriteString(Unknown)
		} else {
			b.WriteString(value(n))
		}
	case *Formula:
		b.WriteString(formula(n))
	case Worded:
		b.WriteString(n.Words())
	default:
		for c := n.FirstChild(); c != nil; c = c.NextSibling() {
			writeText(b, c, source, value, formula)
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
