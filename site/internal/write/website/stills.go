package website

import (
	"encoding/xml"
	"fmt"
	"strings"

	"example.com/boardbook/site/internal/web"
	"example.com/boardbook/solver/diagram"
)

// stillsKey is the key in a page's data of the picture that is printed for a cell's player.
func stillsKey(cell string) string { return "stills " + cell }

// stillsFile draws a player's stills in rows, as one picture. It leaves out what
// cannot be drawn, and has no path if that is all of them.
func stillsFile(figures []diagram.Figure, labels diagram.Labels) dataFile {
	const rowWidth = 1000
	var body strings.Builder
	var x, y, width, height float64
	for _, figure := range figures {
		svg, err := diagram.SVG(figure, labels)
		var size struct {
			Width  float64 `xml:"width,attr"`
			Height float64 `xml:"height,attr"`
		}
		if err != nil || xml.Unmarshal([]byte(svg), &size) != nil {
			continue
		}
		if x > 0 && x+size.Width > rowWidth {
			x, y = 0, height
		}
		fmt.Fprintf(&body, `<g transform="translate(%v %v)">%s</g>`, x, y, svg)
		x += size.Width
		width, height = max(width, x), max(height, y+size.Height)
	}
	if body.Len() == 0 {
		return dataFile{}
	}
	const scale = 0.7 // a row fits a sheet
	content := fmt.Appendf(nil, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %v %v" width="%.0f" height="%.0f">%s</svg>`,
		width, height, width*scale, height*scale, &body)
	return dataFile{web.Hashed("data/stills.svg", content), content}
}
