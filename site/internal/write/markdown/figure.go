package markdown

import (
	"fmt"
	"html"
	"strings"

	"github.com/yuin/goldmark/ast"

	"example.com/boardbook/site/internal/block"
)

func (w *Writer) paragraph(n *ast.Paragraph) string {
	switch image := block.Figure(n); {
	case image == nil:
		return w.inlines(n)
	case len(image.Title) > 0:
		return w.inlines(n) + "\n\n" + Emphasise(Escape(block.Unescape(image.Title)), 1)
	default:
		return w.inlines(n) + "\n\n" + Emphasise(w.inlines(image), 1)
	}
}

// image writes a tag for an image with a size, which Markdown cannot give.
func (w *Writer) image(n *ast.Image) string {
	address, inBook := strings.CutPrefix(string(n.Destination), "../")
	switch omitted := inBook && w.Omit != nil && w.Omit(address); {
	case omitted && w.Page.Edition.URL == "":
		return strings.TrimSpace(w.inlines(n) + " " + w.Page.Labels.Text("export.image-omitted"))
	case omitted:
		address, inBook = w.Page.Edition.URL+address, false
	case inBook:
		w.Images = append(w.Images, address)
		address = "attachment:" + AttachmentName(address)
	}
	var size string
	for _, name := range block.SizeAttributes {
		if value := block.Attribute(n, name); value != "" {
			size += fmt.Sprintf(` %s="%s"`, name, value)
		}
	}
	switch {
	case size != "":
		return fmt.Sprintf(`<img src="%s" alt="%s"%s>`, html.EscapeString(html.UnescapeString(address)), html.EscapeString(w.Page.Text(n)), size)
	case inBook:
		return fmt.Sprintf("![%s](%s)", w.inlines(n), address)
	}
	return fmt.Sprintf("![%s](<%s>)", w.inlines(n), address)
}
