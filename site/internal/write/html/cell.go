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
	"example.com/boardbook/site/internal/cell/notebook"
	"example.com/boardbook/site/internal/cell/output"
)

// cell writes a cell: its bar, code, output and player. The playground and the
// player find their way by these classes and attributes.
func (a *Article) cell(n *block.Cell) {
	cell := a.Run.Cells[n.Index]
	a.Put(`<div class="cell" id="cell-%s" data-cell="%s"`, cell.ID, cell.ID)
	if cell.Mode != notebook.Normal {
		a.Put(` data-mode="%s"`, string(cell.Mode))
	}
	a.Put(">")
	if cell.Mode != notebook.Hide {
		a.cellBar(cell)
		a.code("cell-code", cell.Code, highlight.GoTokens(cell.Code), a.changes(cell))
	}
	a.Put(`<div class="cell-output" data-label="%s">`, a.Labels("cell.output"))
	a.WriteString(output.HTML(a.Run.Results[cell.ID], a.Labels))
	a.Put("</div>")
	if href := a.Recording(cell.ID); href != "" {
		a.Put(`<div class="cell-player" data-recording="%s"></div>`, href)
	}
	if cell.Mode == notebook.Hide && cell.Caption != "" {
		a.Put(`<p class="cell-caption">%s</p>`, cell.Caption)
	}
	a.Put("</div>\n")
}

func (a *Article) cellBar(cell notebook.Cell) {
	a.Put(`<div class="cell-bar"><div class="cell-about">`)
	if cell.Caption != "" {
		a.Put(`<span class="cell-caption">%s</span> `, cell.Caption)
	}
	a.Put(`<a class="cell-id" href="#cell-%s">%s</a>`, cell.ID, cell.ID)
	if packages := packagesOf(cell.From); len(packages) > 0 {
		a.Put(` <span class="cell-from">%s</span>`, a.Say("cell.from", strings.Join(packages, ", ")))
	}
	if cell.Diff != "" {
		a.Put(` <a class="cell-diff" href="#cell-%s">%s</a>`, cell.Diff, a.Say("cell.diff", cell.Diff))
	}
	if cell.Expect != "" {
		a.Put(` <span class="cell-expect">%s</span>`, a.Labels("cell.expect"))
	}
	a.Put(`</div><div class="cell-tools"></div></div>`)
}

// packagesOf returns the names of the packages in a from= list, each once.
func packagesOf(from []string) []string {
	var packages []string
	for _, name := range from {
		name, _, _ = strings.Cut(name[strings.LastIndexByte(name, '/')+1:], ".")
		if !slices.Contains(packages, name) {
			packages = append(packages, name)
		}
	}
	return packages
}

// changes returns the marks for the lines of a cell with diff=.
func (a *Article) changes(cell notebook.Cell) []string {
	if cell.Diff == "" {
		return nil
	}
	i := slices.IndexFunc(a.Run.Cells, func(c notebook.Cell) bool { return c.ID == cell.Diff })
	if i < 0 {
		return nil
	}
	return markChanges(a.Run.Cells[i].Code, cell.Code)
}

// listing writes a block of code that is not a cell.
func (a *Article) listing(n ast.Node) {
	code := string(n.Lines().Value(a.Source.Source))
	language := ""
	if fenced, ok := n.(*ast.FencedCodeBlock); ok {
		language = string(fenced.Language(a.Source.Source))
	}
	a.code("listing", code, tokensOf(language, code), nil)
	a.Put("\n")
}

func (a *Article) code(class, code string, tokens iter.Seq[highlight.Token], marks []string) {
	if mayScroll(code) {
		a.Put(`<div class="%s"><pre tabindex="0"><code>`, class)
	} else {
		a.Put(`<div class="%s"><pre><code>`, class)
	}
	a.Write(highlight.AppendLines(a.AvailableBuffer(), tokens, marks))
	a.Put("</code></pre></div>")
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
