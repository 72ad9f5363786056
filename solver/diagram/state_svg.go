package diagram

import (
	"slices"
	"strconv"
	"strings"

	"example.com/boardbook/solver/board"
)

// Every kind of state is drawn alike: a ground, and on it a group of class
// dg-place for each place, whose origin is the place's centre. The group holds
// the face of the place's value and its marks. A page's scripts fill the groups
// with copies of what is in dg-spares (the faces in order, then the marks), and
// find an edge by its data-ends.

const nodeRadius = 18

// hues are the colours of nodes, from Okabe and Ito's set for colour-blind
// readers. They are drawn translucent, so that ink shows on them in light and dark.
var hues = [...]string{"#e69f00", "#56b4e9", "#009e73", "#cc79a7", "#f0e442", "#0072b2", "#d55e00", "#999999"}

type point struct{ x, y float64 }

func (s State) html(labels Labels) string { return s.draw(labels).scrolling() }

func (s State) draw(labels Labels) drawing {
	var c canvas
	var d drawing
	var centres []point
	switch s.State.Kind {
	case board.KindSudoku:
		d, centres = s.drawSudoku(&c)
	case board.KindColoring:
		d, centres = s.drawGraph(&c, labels)
	default:
		d, centres = s.drawStrip(&c, labels)
	}
	spots, candidates := s.spots(), s.candidates()
	for place, at := range spots {
		c.add(`<g class="dg-place" transform="translate(%v %v)">`, centres[place].x, centres[place].y)
		if !s.given(place) {
			s.drawFace(&c, at.text)
		}
		s.drawCandidates(&c, candidates[place])
		if at.focus {
			s.drawMark(&c, Focus)
		}
		s.drawMark(&c, at.mark)
		c.add("</g>")
	}
	if len(s.Spares) > 0 {
		s.drawSpares(&c)
	}
	d.body, d.alt = c.String(), s.describe(spots, labels)
	return d
}

func (s State) drawSpares(c *canvas) {
	c.add(`<g class="dg-spares" display="none">`)
	for _, value := range s.Spares {
		c.add("<g>")
		s.drawFace(c, value)
		c.add("</g>")
	}
	for _, m := range []Mark{Focus, Good, Bad} {
		c.add(`<g data-mark="%v">`, m)
		s.drawMark(c, m)
		c.add("</g>")
	}
	c.add("</g>")
}

// drawFace draws a chosen value.
func (s State) drawFace(c *canvas, value string) {
	switch kind := s.State.Kind; {
	case value == "":
	case kind == board.KindSudoku:
		c.add(`<text class="dg-bar dg-rising" y="8" font-size="23" font-style="italic">%v</text>`, escape(value))
	case kind == board.KindColoring:
		color, _ := strconv.Atoi(value)
		c.add(`<circle r="%v" fill="%v" fill-opacity=".42"/>`, nodeRadius, hues[max(color-1, 0)%len(hues)])
		drawWord(c, value)
	case kind == board.KindList:
		drawWord(c, value)
	case value == board.Taken:
		s.drawShape(c, "dg-tint dg-rising", 2)
		s.drawShape(c, "dg-frame dg-rising", 4)
	default:
		s.drawShape(c, "dg-tint dg-open", 0)
		c.add(`<path class="dg-ray dg-open" d="M-19 19L19-19"/>`)
	}
}

// drawWord writes a text on the origin, squeezed to fit a cell.
func drawWord(c *canvas, text string) {
	size := ""
	if width(text) > 5 {
		size = ` textLength="34" lengthAdjust="spacingAndGlyphs"`
	}
	c.add(`<text class="%v" y="5.5"%v>%v</text>`, strings.TrimSpace("dg-text "+fit(text)), size, escape(minus(text)))
}

// drawShape draws the outline of a place, that far inside its edge.
func (s State) drawShape(c *canvas, class string, inset float64) {
	if half := side/2 - inset; s.State.Kind == board.KindColoring {
		c.add(`<circle class="%v" r="%v"/>`, class, half+2)
	} else {
		c.add(`<rect class="%v" x="%v" y="%v" width="%v" height="%v"/>`, class, -half, -half, 2*half, 2*half)
	}
}

func (s State) drawMark(c *canvas, m Mark) {
	if m != "" && s.State.Kind != board.KindColoring { // a tint would change a node's colour
		s.drawShape(c, "dg-tint"+m.class(), 1)
	}
	switch {
	case m == Focus && s.State.Kind == board.KindSudoku: // on the cell's edge, clear of its candidates
		s.drawShape(c, "dg-frame dg-focus", -0.2)
	case m == Focus:
		s.drawShape(c, "dg-frame dg-focus", 2)
	}
	drawBadge(c, m, 13, -13)
}

func (s State) drawCandidates(c *canvas, digits []int) {
	_, box := s.State.Side()
	offset := func(i int) float64 { return (float64(i) - float64(box-1)/2) * 36 / float64(box) }
	for _, digit := range digits {
		c.text("dg-note", offset((digit-1)%box), offset((digit-1)/box)+4.3, strconv.Itoa(digit))
	}
}

// drawSudoku draws the cells, the boxes and the givens, which are bold and shaded.
func (s State) drawSudoku(c *canvas) (drawing, []point) {
	n, box := s.State.Side()
	size := float64(n * side)
	var numbers []string
	var shaded, thin, thick path
	for i := range n + 1 {
		lines, at := &thin, float64(i*side)
		if i%box == 0 {
			lines = &thick
		}
		lines.line(at, 0, at, size)
		lines.line(0, at, size, at)
		numbers = append(numbers, strconv.Itoa(i))
	}
	var centres []point
	var givens canvas
	for place := range n * n {
		x, y := float64(place%n*side), float64(place/n*side)
		centres = append(centres, point{x + side/2, y + side/2})
		if s.given(place) {
			shaded.box(x, y, side, side)
			givens.text("", x+side/2, y+side/2+8, s.State.Value(place))
		}
	}
	left, top := drawAxes(c, numbers[:n], numbers[:n])
	c.add(`<rect class="dg-light" width="%v" height="%v"/>`, size, size)
	c.path("dg-dark", &shaded)
	c.path("dg-cells", &thin)
	c.path("dg-link", &thick)
	c.add(`<g font-size="23" font-weight="700">%v</g>`, givens.String())
	d := drawing{x: -left, y: -top, w: left + size + edge, h: top + size + edge, scale: 1}
	if n > 4 && !s.Candidates {
		d.scale = 0.8
	}
	return d, centres
}

// drawStrip draws the numbered cells of a list, or the items of a subset.
func (s State) drawStrip(c *canvas, labels Labels) (drawing, []point) {
	const perRow, across, down = 8, side + 4, side + 22
	count := len(s.State.Values)
	if count == 0 {
		text := say(labels, "none")
		c.text("dg-note", 0, 5, text)
		w := max(float64(width(text))*letterWidth, side)
		return drawing{x: -w / 2, y: -side / 2, w: w, h: down, scale: 1}, nil
	}
	var centres []point
	for place := range count {
		at := point{float64(place % perRow * across), float64(place / perRow * down)}
		centres = append(centres, at)
		c.add(`<g transform="translate(%v %v)">`, at.x, at.y)
		s.drawShape(c, "dg-cells", 0)
		if s.State.Kind == board.KindSubset {
			drawWord(c, s.name(place, labels))
		}
		c.text("dg-note", 0, side/2+14, strconv.Itoa(place))
		c.add("</g>")
	}
	return drawing{
		x: -across / 2, y: -across / 2, scale: 1,
		w: float64(min(count, perRow) * across), h: float64((count + perRow - 1) / perRow * down),
	}, centres
}

// drawGraph draws the edges, and each node with its name beside it.
func (s State) drawGraph(c *canvas, labels Labels) (drawing, []point) {
	centres, clashes := placeNodes(s.State), s.State.Clashes()
	for _, e := range s.State.Edges {
		class := "dg-branch"
		if slices.Contains(clashes, e) {
			class = "dg-pair dg-bad"
		}
		a, b := centres[e[0]], centres[e[1]]
		c.add(`<path class="%v" data-ends="%v %v" d="M%v %vL%v %v"/>`, class, e[0], e[1], a.x, a.y, b.x, b.y)
	}
	var low, high point
	cover := func(at point, w, h float64) {
		low, high = point{min(low.x, at.x-w), min(low.y, at.y-h)}, point{max(high.x, at.x+w), max(high.y, at.y+h)}
	}
	for v, at := range centres {
		name := s.name(v, labels)
		half, way := float64(width(name))*letterWidth*0.6+edge, freeWay(centres, v, neighbours(s.State.Edges, v))
		beside := point{at.x + way.x*(nodeRadius+7+half), at.y + way.y*(nodeRadius+14)}
		c.add(`<circle class="dg-node" cx="%v" cy="%v" r="%v"/>`, at.x, at.y, nodeRadius)
		c.add(`<text x="%v" y="%v" font-size="15">%v</text>`, beside.x, beside.y+5, escape(name))
		cover(at, nodeRadius+5, nodeRadius+5)
		cover(beside, half, lineHeight/2)
	}
	return drawing{x: low.x, y: low.y, w: max(high.x-low.x, 1), h: max(high.y-low.y, 1), scale: 1}, centres
}
