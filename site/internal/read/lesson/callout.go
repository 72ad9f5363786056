package lesson

import (
	"strings"

	"github.com/yuin/goldmark/ast"

	"example.com/boardbook/site/internal/block"
	"example.com/boardbook/site/internal/read/markup"
)

var calloutRule = rule{
	markers: []markup.Word{
		{Name: "NOTE", Titled: true}, {Name: "TIP", Titled: true}, {Name: "IMPORTANT", Titled: true},
		{Name: "WARNING", Titled: true}, {Name: "CAUTION", Titled: true}, {Name: "ERRATUM", Titled: true},
	},
	quote: (*document).readCallout,
}

func (*document) readCallout(marker *markup.Marker) ast.Node {
	n := &block.Callout{Marker: block.Marker(strings.ToLower(marker.Name)), Folds: marker.Fold != 0, Open: marker.Fold == '+'}
	if marker.HasChildren() {
		var line ast.Node = ast.NewParagraph() // a callout of one line is all text
		if n.Titled = marker.NextSibling() != nil; n.Titled {
			line = ast.NewTextBlock()
		}
		moveChildren(line, marker)
		n.AppendChild(n, line)
	}
	return n
}
