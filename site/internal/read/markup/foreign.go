package markup

import (
	"bytes"
	"regexp"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"

	"example.com/boardbook/site/internal/read/source"
)

// foreign lists what other tools understand, and what is a common slip, but is only text here.
var foreign = []struct {
	first      byte
	startsLine bool
	pattern    *regexp.Regexp
	what, cure string
}{
	{'!', true, regexp.MustCompile(`^!!! *[a-z]+`), "an admonition of MkDocs", "write a callout, as > [!NOTE] Title"},
	{'?', true, regexp.MustCompile(`^\?\?\?\+? +[a-z]+`), "a folded admonition of MkDocs", "write a folded callout, as > [!TIP]- Title"},
	{':', true, regexp.MustCompile(`^:::+ *(\{[^}\n]*\}|[\w-]+)`), "a container of Quarto, Pandoc or Docusaurus", `write a callout, as > [!NOTE] Title, or for tabs of code give a cell twin="FILE"`},
	{'=', true, regexp.MustCompile(`^===\+? +"[^"\n]*"`), "a tab of MkDocs", `for the same code in another language, give a cell twin="FILE"`},
	{'[', true, regexp.MustCompile(`^(?i)\[\[?_?toc_?\]\]?`), "another tool's table of contents", "remove it, as every page lists its sections"},
	{'[', false, regexp.MustCompile(`^(\[-?@\pL[^\[\]\n]{0,200}\])(?:[^(\[]|$)`), "a citation of Pandoc", "write a footnote, as [^key], and define it on a line [^key]: text"},
	{'!', false, regexp.MustCompile(`^!\[\[[^\[\]\n]{1,200}\]\]`), "an embed of Obsidian", "write an image as ![description](file.png)"},
	{'{', false, regexp.MustCompile(`^\{(?:\{[<%]|%) *[a-z]+`), "a tag of Hugo, Quarto or Jekyll", "write it in Markdown, or put it in `backticks`"},
	{'<', false, regexp.MustCompile(`^<(?:(?:a|p|div|span|font|table|details|video|audio|iframe) +[a-z]+=|/(?:center|figure|table|b|i|u|em|strong|mark)>)`),
		"HTML that a lesson cannot use", "write it in Markdown, or put it in `backticks`"},
	{']', false, regexp.MustCompile(`^(?i)\]\([^\s<"'\]][^\n<>"'\]]{0,200} [^\n<>"'\]]{0,200}?\.(?:png|jpe?g|gif|svg|webp|avif|pdf|md|csv|txt|zip)(?: +"[^"\n]*")?\)`),
		"an address with a space in it", "put the address between < and >, as in ![…](<my board.png>)"},
}

// foreignParser warns of what is in foreign. It parses nothing, and sees no code.
type foreignParser struct{}

func (foreignParser) Trigger() []byte { return []byte("!?:=[]{<") }

func (foreignParser) Parse(parent ast.Node, reader text.Reader, pc parser.Context) ast.Node {
	line, segment := reader.PeekLine()
	number, _ := reader.Position()
	for _, f := range foreign {
		if f.first != line[0] || f.startsLine && (parent.Kind() == ast.KindHeading || segment.Start != parent.Lines().At(number).Start) {
			continue
		}
		typed := f.pattern.Find(line[:min(len(line), 500)])
		if line[0] == '[' && typed != nil {
			typed = typed[:bytes.LastIndexByte(typed, ']')+1]
			if _, isLink := pc.Reference(string(bytes.ToLower(bytes.Trim(typed, "[]")))); isLink {
				continue
			}
		}
		if typed != nil {
			pc.(*state).warnf(segment.Start, "%#q is %s, and is shown as text; %s", source.Short(string(typed)), f.what, f.cure)
		}
	}
	return nil
}
