package markup

import (
	"bytes"
	"regexp"
	"unicode"
	"unicode/utf8"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/text"

	"example.com/boardbook/site/internal/read/source"
)

// A place is where in prose a slip must start.
type place int

const (
	anywhere place = iota
	wordStart
	lineStart
	paragraphStart
)

const (
	asFormula  = "write it between $ and $, or between $$ and $$"
	asFootnote = "write a footnote, as [^key], and define it on a line [^key]: text"
	asMarkdown = "write it in Markdown, or put it in `backticks`"
)

// foreign lists what other tools understand, and what is a common slip, but is only
// text here. A message quotes a pattern's first group, or else all that it matches.
var foreign = []struct {
	first      byte
	place      place
	pattern    *regexp.Regexp
	what, cure string
}{
	{'!', lineStart, regexp.MustCompile(`^!!! *[a-z]+`), "an admonition of MkDocs", "write a callout, as > [!NOTE] Title"},
	{'?', lineStart, regexp.MustCompile(`^\?\?\?\+? +[a-z]+`), "a folded admonition of MkDocs", "write a folded callout, as > [!TIP]- Title"},
	{':', lineStart, regexp.MustCompile(`^:::+ *(?:\{[^}\n]*\}|[\w-]+)`), "a container of Quarto, Pandoc or Docusaurus", `write a callout, as > [!NOTE] Title, or for tabs of code give a cell twin="FILE"`},
	{'=', lineStart, regexp.MustCompile(`^===\+? +"[^"\n]*"`), "a tab of MkDocs", `for the same code in another language, give a cell twin="FILE"`},
	{'[', lineStart, regexp.MustCompile(`^(?i)\[\[?_?toc_?\]\]?`), "another tool's table of contents", "remove it, as every page lists its sections"},
	{'[', anywhere, regexp.MustCompile(`^(\[-?@\pL[^\[\]\n]*\])(?:[^(\[]|$)`), "a citation of Pandoc", asFootnote},
	{'[', wordStart, regexp.MustCompile(`^\[\pL[\pL ]+\]\[[\pL\d -]*\]`), "a link whose name is not defined", "add a line [name]: address"},
	{'^', anywhere, regexp.MustCompile(`^\^\[\pL+ [^\[\]\n]+\]`), "an inline note of Pandoc", asFootnote},
	{'!', anywhere, regexp.MustCompile(`^!\[\[[^\[\]\n]+\]\]`), "an embed of Obsidian", "write an image as ![description](file.png)"},
	{'=', wordStart, regexp.MustCompile(`^==\pL(?:[^=\n]*[^=\s])?==`), "a highlight of Obsidian", "write it in **bold**"},
	{'%', wordStart, regexp.MustCompile(`^%% ?\pL[^%\n]*%%`), "a comment of Obsidian", "put it between <!-- and -->"},
	{'{', anywhere, regexp.MustCompile(`^\{(?:\{[<%]|%) *[a-z]+`), "a tag of Hugo, Quarto or Jekyll", asMarkdown},
	{'{', anywhere, regexp.MustCompile(`^(?m)\{(?:-\} *$|:? *[#.]\pL[^{}\x60\n]*\})`), "an attribute that has no effect there", "remove it, or to give a heading an id end its line with {#id}"},
	{'<', anywhere, regexp.MustCompile(`^<(?:(?:a|p|div|span|font|table|details|video|audio|iframe) +[a-z]+=|/[a-z]+[1-6]?>|hr ?/?>)`), "HTML that a lesson cannot use", asMarkdown},
	{'<', wordStart, regexp.MustCompile(`^<{7} \S+`), "the start of a merge conflict", "keep one version, and remove the marks"},
	{'\\', anywhere, regexp.MustCompile(`^\\(?:\(.*?(?:[\^_=]|\\[a-z]{2}).*?\\\)|\[.*?(?:[\^=]|\\[a-z]{2}).*?\\\])`), "a formula of LaTeX", asFormula},
	{'\\', lineStart, regexp.MustCompile(`^(?m)\\(?:\[ *$|begin\{[a-z*]+\})`), "a formula of LaTeX", asFormula},
	{'$', wordStart, regexp.MustCompile(`^\$ (?:[^$\n]*(?:\^|\\[a-z]{2})[^$\n]*|\pL) \$`), "a formula with spaces just inside its dollars", "remove them"},
	{'$', wordStart, regexp.MustCompile(`^\$[a-z]\$[a-z]+`), "a formula that a letter follows", "add backticks, as in $`n`$th"},
	{'#', lineStart, regexp.MustCompile(`^#(?:#{1,5}\pL|\p{Hangul}|\p{Lu}\p{Ll})\pL*`), "a heading without its space", "put a space after the # marks"},
	{'|', paragraphStart, regexp.MustCompile(`^(\|.*\|) *\n[ >]*\|`), "a row of no table", "put a line such as |---|---| under the header, with plain hyphens and as many columns"},
	{'_', wordStart, regexp.MustCompile(`^_+[^\s_][^_\n]*_+\p{Hangul}+`), "emphasis that a particle follows", "write * in place of _"},
	{']', anywhere, regexp.MustCompile(`^\] \(https?://`), "a link with a space before its address", "remove the space"},
	{']', anywhere, regexp.MustCompile(`^\]\([^\s()]+ =\d*%?x\d*%?\)`), "another tool's size of an image", "write ![…](file.png){width=300}"},
	{']', anywhere, regexp.MustCompile(`^(?i)\]\([^\s<"'\]][^\n<>"'\]]* [^\n<>"'\]]*?\.(?:png|jpe?g|gif|svg|webp|avif|pdf|md|csv|txt|zip)(?: +"[^"\n]*")?\)`),
		"an address with a space in it", "put the address between < and >, as in ![…](<my board.png>)"},
}

var startsForeign = func() (starts [256]bool) {
	for _, f := range foreign {
		starts[f.first] = true
	}
	return starts
}()

// checkForeign warns of what is in foreign. Whatever was understood, such as code
// or a link, is no longer text.
func (s *state) checkForeign(n *ast.Text) {
	const reach = 500 // bytes
	src := s.file.Text
	for at := n.Segment.Start; at < n.Segment.Stop && !s.file.Full(); at++ {
		if !startsForeign[src[at]] || s.quoted.Start < at && at < s.quoted.Stop {
			continue
		}
		here := placeOf(n, src, at)
		for _, f := range foreign {
			if f.first != src[at] || f.place > here || f.first == '<' && s.hasHTML == n.Parent() {
				continue
			}
			s.spend(at, reach)
			if match := f.pattern.FindSubmatch(src[at:min(len(src), at+reach)]); match != nil {
				typed := bytes.TrimSpace(match[len(match)-1])
				s.warnf(at, "%#q is %s, and is shown as text; %s", source.Short(string(typed)), f.what, f.cure)
				s.quoted = text.NewSegment(at, at+len(typed))
				if f.first == '<' {
					s.hasHTML = n.Parent()
				}
				break
			}
		}
		if src[at] == '\\' {
			at++
		}
	}
}

func placeOf(n *ast.Text, src []byte, at int) place {
	if kind := n.Parent().Kind(); at == n.Segment.Start && (kind == ast.KindParagraph || kind == ast.KindTextBlock) {
		if n.PreviousSibling() == nil {
			return paragraphStart
		}
		if last, ok := n.PreviousSibling().(*ast.Text); ok && (last.SoftLineBreak() || last.HardLineBreak()) {
			return lineStart
		}
	}
	if before, _ := utf8.DecodeLastRune(src[:at]); unicode.IsSpace(before) || before == '(' {
		return wordStart
	}
	return anywhere
}

// checkNesting warns of a list that is indented under another's item, but too little to be in it.
func (s *state) checkNesting(list *ast.List) {
	column := func(n ast.Node) int { return n.Pos() - bytes.LastIndexByte(s.file.Text[:n.Pos()], '\n') }
	if above, ok := list.PreviousSibling().(*ast.List); ok && above.IsOrdered() && !list.IsOrdered() && column(list) > column(above) {
		s.warnf(list.Pos(), "the list is not inside the item above it; indent it as far as that item's text")
	}
}

// checkYear warns of a paragraph that starts with a date, such as 2024. 3. 1.
func (s *state) checkYear(list *ast.List) {
	if list.Start >= 1000 && list.Start < 3000 && list.Marker == '.' && list.ChildCount() == 1 {
		s.warnf(list.Pos(), `"%d." is read as the number of a list's item; for a year write %[1]d\.`, list.Start)
	}
}
