package lesson

import (
	"strings"

	"github.com/yuin/goldmark/ast"

	"example.com/boardbook/site/internal/block"
	"example.com/boardbook/site/internal/read/markup"
)

var calloutRule = rule{
	markers: []markup.Word{{Name: "NOTE"}, {Name: "TIP"}, {Name: "WARNING"}, {Name: "ERRATUM"}},
	quote:   (*document).readCallout,
}

func (*document) readCallout(marker *markup.Marker) ast.Node {
	return &block.Callout{Marker: block.Marker(strings.ToLower(marker.Name))}
}
