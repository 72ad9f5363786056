package markdown

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	gfm "github.com/yuin/goldmark/extension/ast"

	"example.com/boardbook/site/internal/block"
)

var escaper = strings.NewReplacer(`\`, `\\`, "*", `\*`, "_", `\_`, "`", "\\`", "[", `\[`, "]", `\]`,
	"~", `\~`, "|", `\|`, "$", `\$`, "#", `\#`, "<", "&lt;", ">", "&gt;", "&", "&amp;")

// Escape returns Markdown that shows text as it is.
func Escape(text string) string { return escaper.Replace(text) }

func (w *Writer) heading(n *ast.Heading) string {
	text := heading(block.HeadingID(n), n.Level, w.inlines(n))
	if block.IsOptional(n) {
		text += " (" + Escape(w.Page.Labels.Text("page.optional")) + ")"
	}
	return text
}

func heading(id string, level int, text string) string {
	return fmt.Sprintf("<a id=\"%s\"></a>\n\n%s %s", id, strings.Repeat("#", level), text)
}

func (w *Writer) listing(n ast.Node) string {
	code := Fence(block.Listing(n, w.Page.Source))
	if named := block.NameOf(n); named != nil && named.Caption != "" {
		return Emphasise(Escape(named.Caption), 1) + "\n\n" + code
	}
	return code
}

// Fence returns a block of code.
func Fence(language, code string) string {
	ticks := "```"
	for strings.Contains(code, ticks) {
		ticks += "`"
	}
	return ticks + language + "\n" + strings.TrimRight(code, "\n") + "\n" + ticks
}

func quote(text string) string { return prefixLines(text, "> ", "> ") }

func prefixLines(text, first, rest string) string {
	return first + strings.ReplaceAll(text, "\n", "\n"+rest)
}

func (w *Writer) list(n *ast.List) string {
	var items []string
	for item := range w.Page.Children(n) {
		marker := "- "
		if n.IsOrdered() {
			marker = fmt.Sprintf("%d. ", n.Start+len(items))
		}
		items = append(items, prefixLines(w.Node(item), marker, strings.Repeat(" ", len(marker))))
	}
	return strings.Join(items, "\n")
}

func (w *Writer) checkBox(n *gfm.TaskCheckBox) string {
	return map[bool]string{false: "[ ] ", true: "[x] "}[n.IsChecked]
}

func (w *Writer) table(n *gfm.Table) string {
	var rows []string
	for row := range w.Page.Children(n) {
		rows = append(rows, w.Node(row))
	}
	rule := "|"
	for _, alignment := range n.Alignments {
		rule += map[gfm.Alignment]string{gfm.AlignLeft: ":--", gfm.AlignRight: "--:", gfm.AlignCenter: ":-:", gfm.AlignNone: "---"}[alignment] + "|"
	}
	return strings.Join(slices.Insert(rows, 1, rule), "\n")
}

func (w *Writer) tableRow(n ast.Node) string { return "|" + w.inlines(n) }

func (w *Writer) tableCell(n ast.Node) string {
	return " " + strings.ReplaceAll(strings.ReplaceAll(w.inlines(n), `\|`, "|"), "|", `\|`) + " |"
}

func (w *Writer) text(n *ast.Text) string {
	text := Escape(block.Unescape(n.Value(w.Page.Source)))
	if n.HardLineBreak() {
		return text + "<br>"
	} else if n.SoftLineBreak() {
		return text + " "
	}
	return text
}

func (w *Writer) literal(n *ast.String) string {
	if n.IsCode() {
		return string(n.Value)
	}
	return Escape(string(n.Value))
}

func (w *Writer) codeSpan(n ast.Node) string {
	code := w.Page.Text(n)
	if strings.Contains(code, "`") {
		return "<code>" + Escape(code) + "</code>"
	}
	return "`" + code + "`"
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
func (w *Writer) link(n *ast.Link) string {
	to := string(n.Destination)
	switch site := w.Page.Edition.URL; {
	case strings.HasPrefix(to, "#") || strings.Contains(to, ":"):
	case site != "":
		to = site + w.Page.Lang + "/" + to
	default:
		to = strings.Replace(to, ".html", ".ipynb", 1)
	}
	return fmt.Sprintf("[%s](<%s>)", w.inlines(n), to)
}

// AttachmentName turns an image's path into a name that needs no escaping.
func AttachmentName(image string) string {
	return strings.NewReplacer("/", "-", "%", "", " ", "-", "(", "", ")", "").Replace(image)
}
