package html

import (
	"iter"
	"slices"
	"strings"

	"github.com/alecthomas/chroma/v2"
	"github.com/alecthomas/chroma/v2/lexers"
	"github.com/yuin/goldmark/ast"

	"example.com/boardbook/site/internal/block"
	"example.com/boardbook/site/internal/cell/highlight"
)

// listing writes a block of code that is not a cell.
func (w *writer) listing(n ast.Node) {
	language, code := block.Listing(n, w.page.Source)
	named := block.NameOf(n)
	if named != nil {
		if w.Put("<div"); named.ID != "" {
			w.Put(` id="%s"`, named.Anchor())
		}
		if w.Put(">"); named.Caption != "" {
			w.need("asides")
			w.Put(`<p class="listing-caption">%s</p>`, named.Caption)
		}
	}
	w.code("listing", code, tokensOf(language, code), nil)
	if named != nil {
		w.Put("</div>")
	}
	w.Put("\n")
}

func (w *writer) code(class, code string, tokens iter.Seq[highlight.Token], marks []string) {
	if mayScroll(code) {
		w.Put(`<div class="%s"><pre tabindex="0"><code>`, class)
	} else {
		w.Put(`<div class="%s"><pre><code>`, class)
	}
	w.Write(highlight.AppendLines(w.AvailableBuffer(), tokens, marks))
	w.Put("</code></pre></div>")
}

// mayScroll reports whether code may be wider than a phone, so that the keyboard has to reach its box.
func mayScroll(code string) bool {
	const columns = 28
	for line := range strings.Lines(code) {
		if len(line)+strings.Count(line, "\t") > columns {
			return true
		}
	}
	return false
}

// tokensOf lexes code with chroma. Code in an unknown language is plain text.
func tokensOf(language, code string) iter.Seq[highlight.Token] {
	plain := slices.Values([]highlight.Token{{Text: code}})
	if language == "" || language == "text" {
		return plain
	}
	lexer := lexers.Get(language)
	if lexer == nil {
		return plain
	}
	next, err := chroma.Coalesce(lexer).Tokenise(nil, code)
	if err != nil {
		return plain
	}
	return func(yield func(highlight.Token) bool) {
		for token := next(); token != chroma.EOF; token = next() {
			if !yield(highlight.Token{Class: classOf(token.Type), Text: token.Value}) {
				return
			}
		}
	}
}

// classOf returns chroma's class for a type of token, or "" for those that the theme leaves plain.
func classOf(t chroma.TokenType) string {
	if t == chroma.Name || t == chroma.Operator || t.InCategory(chroma.Punctuation) || t.InCategory(chroma.Text) {
		return ""
	}
	return chroma.StandardTypes[t]
}
