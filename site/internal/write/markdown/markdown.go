package markdown

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"
	east "github.com/yuin/goldmark/extension/ast"

	"example.com/boardbook/site/internal/block"
)

// Prose writes a page's nodes as Markdown that other programs read the same
// way: with inline values filled in, and none of our own syntax.
type Prose struct {
	Lesson
	Cells  []*block.Cell // met since the caller last took them
	Images []string      // likewise, by their path in the site
}

var escaper = strings.NewReplacer(`\`, `\\`, "*", `\*`, "_", `\_`, "`", "\\`", "[", `\[`, "]", `\]`,
	"~", `\~`, "|", `\|`, "$", `\$`, "#", `\#`, "<", "&lt;", ">", "&gt;", "&", "&amp;")

func Escape(text string) string { return escaper.Replace(text) }

// blocks returns the children of n.
func (p *Prose) blocks(n ast.Node) string {
	var parts []string
	for child := n.FirstChild(); child != nil; child = child.NextSibling() {
		if text := p.Block(child); text != "" {
			parts = append(parts, text)
		}
	}
	return strings.Join(parts, "\n\n")
}

func (p *Prose) Block(n ast.Node) string {
	switch n := n.(type) {
	case *block.Cell:
		p.Cells = append(p.Cells, n)
		return ""
	case *ast.Heading:
		id, _ := n.AttributeString("id")
		return fmt.Sprintf("<a id=\"%s\"></a>\n\n%s %s", id, strings.Repeat("#", n.Level), p.inline(n))
	case *ast.ThematicBreak:
		return "---"
	case *ast.FencedCodeBlock:
		return Fence(string(n.Language(p.Page.Source)), string(n.Lines().Value(p.Page.Source)))
	case *ast.CodeBlock:
		return Fence("", string(n.Lines().Value(p.Page.Source)))
	case *ast.Blockquote:
		return prefixLines(p.blocks(n), "> ", "> ")
	case *block.Callout:
		title := p.Label("callout." + string(n.Marker))
		if n.Marker == block.Hint {
			return fmt.Sprintf("<details><summary>%s</summary>\n\n%s\n\n</details>", title, p.blocks(n))
		}
		return prefixLines("**"+title+"**\n\n"+p.blocks(n), "> ", "> ")
	case *ast.List:
		return p.list(n)
	case *east.Table:
		return p.table(n)
	}
	if first := n.FirstChild(); first != nil && first.Type() == ast.TypeBlock {
		return p.blocks(n)
	}
	return p.inline(n)
}

func (p *Prose) list(n *ast.List) string {
	var items []string
	for item := n.FirstChild(); item != nil; item = item.NextSibling() {
		marker := "- "
		if n.IsOrdered() {
			marker = fmt.Sprintf("%d. ", n.Start+len(items))
		}
		items = append(items, prefixLines(p.blocks(item), marker, strings.Repeat(" ", len(marker))))
	}
	return strings.Join(items, "\n")
}

func (p *Prose) table(n *east.Table) string {
	var rows []string
	for row := n.FirstChild(); row != nil; row = row.NextSibling() {
		line := "|"
		for cell := row.FirstChild(); cell != nil; cell = cell.NextSibling() {
			line += " " + strings.ReplaceAll(strings.ReplaceAll(p.inline(cell), `\|`, "|"), "|", `\|`) + " |"
		}
		if rows = append(rows, line); len(rows) == 1 {
			rule := "|"
			for _, alignment := range n.Alignments {
				rule += map[east.Alignment]string{east.AlignLeft: ":--", east.AlignRight: "--:", east.AlignCenter: ":-:", east.AlignNone: "---"}[alignment] + "|"
			}
			rows = append(rows, rule)
		}
	}
	return strings.Join(rows, "\n")
}

// inline returns the inline children of n.
func (p *Prose) inline(n ast.Node) string {
	var b strings.Builder
	for child := n.FirstChild(); child != nil; child = child.NextSibling() {
		b.WriteString(p.span(child))
	}
	return b.String()
}

func (p *Prose) span(n ast.Node) string {
	switch n := n.(type) {
	case *ast.Text:
		text := Escape(block.Unescape(n.Value(p.Page.Source)))
		if n.HardLineBreak() {
			return text + "<br>"
		} else if n.SoftLineBreak() {
			return text + " "
		}
		return text
	case *ast.String:
		if n.IsCode() {
			return string(n.Value)
		}
		return Escape(string(n.Value))
	case *block.Value:
		return Escape(p.Value(n))
	case *ast.CodeSpan:
		code := p.Page.Text(n, nil)
		if strings.Contains(code, "`") {
			return "<code>" + Escape(code) + "</code>"
		}
		return "`" + code + "`"
	case *ast.Emphasis:
		return Emphasise(p.inline(n), n.Level)
	case *east.Strikethrough:
		return "<del>" + p.inline(n) + "</del>"
	case *east.TaskCheckBox:
		return map[bool]string{false: "[ ] ", true: "[x] "}[n.IsChecked]
	case *ast.AutoLink:
		return "<" + string(n.URL(p.Page.Source)) + ">"
	case *ast.Link:
		return fmt.Sprintf("[%s](<%s>)", p.inline(n), p.link(string(n.Destination)))
	case *ast.Image:
		return fmt.Sprintf("![%s](%s)", p.inline(n), p.image(string(n.Destination)))
	}
	return p.inline(n)
}

func (l Lesson) Value(v *block.Value) string {
	text, _ := l.Executed.Results[v.Cell].Value(v.Expr)
	return text
}

var wordAtBothEnds = regexp.MustCompile(`^[\pL\pN](.*[\pL\pN])?$`)

// Emphasise uses tags where asterisks would not survive a Korean particle.
func Emphasise(text string, level int) string {
	if wordAtBothEnds.MatchString(text) {
		return strings.Repeat("*", level) + text + strings.Repeat("*", level)
	}
	tag := map[int]string{1: "em", 2: "strong"}[level]
	return "<" + tag + ">" + text + "</" + tag + ">"
}

// link points a link into the book at the published site if its address is
// known, and otherwise at that lesson's notebook, beside this one.
func (p *Prose) link(destination string) string {
	switch {
	case strings.HasPrefix(destination, "#") || strings.Contains(destination, ":"):
		return destination
	case p.Book.URL != "":
		return p.Book.URL + p.Page.Lang + "/" + destination
	}
	return strings.Replace(destination, ".html", ".ipynb", 1)
}

func (p *Prose) image(destination string) string {
	path, inBook := strings.CutPrefix(destination, "../")
	if !inBook {
		return "<" + destination + ">"
	}
	p.Images = append(p.Images, path)
	return "attachment:" + AttachmentName(path)
}

func Fence(language, code string) string {
	ticks := "```"
	for strings.Contains(code, ticks) {
		ticks += "`"
	}
	return ticks + language + "\n" + strings.TrimRight(code, "\n") + "\n" + ticks
}

func prefixLines(text, first, rest string) string {
	return first + strings.ReplaceAll(text, "\n", "\n"+rest)
}

// exercise returns the node of the exercise with that id.
func (l Lesson) exercise(id string) *block.Exercise {
	for n := l.Page.Doc.FirstChild(); n != nil; n = n.NextSibling() {
		if exercise, ok := n.(*block.Exercise); ok && exercise.ID == id {
			return exercise
		}
	}
	return &block.Exercise{ID: id, Title: id}
}

func (l Lesson) ExerciseTitle(id string) string { return Escape(l.exercise(id).Title) }

// ExerciseReadme returns an exercise's task and hints, without its solution.
func (l Lesson) ExerciseReadme(id string) string {
	p := &Prose{Lesson: l}
	parts := []string{"# " + l.ExerciseTitle(id)}
	for n := l.exercise(id).FirstChild(); n != nil; n = n.NextSibling() {
		if _, starter := n.(*block.Cell); starter {
			parts = append(parts, l.Label("export.how-to-check"))
		} else if callout, ok := n.(*block.Callout); !ok || callout.Marker != block.Solution {
			parts = append(parts, p.Block(n))
		}
	}
	return strings.Join(parts, "\n\n") + "\n"
}

// AttachmentName turns an image's path into a name that needs no escaping.
func AttachmentName(image string) string {
	return strings.NewReplacer("/", "-", "%", "", " ", "-", "(", "", ")", "").Replace(image)
}
