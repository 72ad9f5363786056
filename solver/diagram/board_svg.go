package diagram

import (
	"slices"
	"strconv"
	"strings"

	"example.com/boardbook/solver/board"
)

// side is the side of a square, in the units of a board's drawing. The corner of
// the first square is at the origin. A page's scripts rely on both.
const side = 40

// The sizes of small boards, as the pixels of one with eight rows.
const (
	thumbnail = 72.0  // a node of a tree
	tiny      = 96.0  // one of many
	medium    = 136.0 // one of a few
)

const mostNumbered = 30 // beyond it, the numbers are too small to read

// html gives a large board, as --axis, the size at which its numbers are legible
// on a phone. If that would not fit a square, the board scrolls there.
func (b Board) html(labels Labels) string {
	const (
		legible   = 10.0  // pixels
		narrowest = 280.0 // the room on a small phone, in pixels
		largest   = 25.0  // two digits of this size fit a square
	)
	d := b.draw(labels)
	if n := b.Placement.N; b.Small || n <= 10 || n > mostNumbered {
		return d.inline()
	}
	size := legible * d.w / narrowest
	if size <= largest {
		d.attributes += ` style="--axis:` + short(size) + `px"`
		return d.inline()
	}
	d.attributes += ` style="--axis:` + short(largest) + `px;min-width:` + short(d.w*legible/largest) + `px"`
	return d.inScroller()
}

func (b Board) draw(labels Labels) drawing {
	if b.Small {
		return b.small(medium, labels)
	}
	p := b.Placement
	var numbers []string
	for i := 0; i < p.N && p.N <= mostNumbered; i++ {
		numbers = append(numbers, strconv.Itoa(p.Piece.First()+i))
	}
	d := b.squares(numbers, labels)
	d.attributes = ` data-n="` + strconv.Itoa(p.N) + `" data-piece="` + string(p.Piece) + `"`
	switch { // so that two boards of up to eight rows fit side by side
	case p.N <= 6:
		d.scale = 1
	case p.N <= 18:
		d.scale = 0.85
	default:
		d.scale = 640 / d.w
	}
	return d
}

// small draws the board without numbers. Its size grows more slowly than its
// number of rows, so that small boards stay visible and large ones fit.
func (b Board) small(size float64, labels Labels) drawing {
	d := b.squares(nil, labels)
	d.scale = min(size*float64(b.Placement.N+4)/12, 300) / d.w
	if d.scale*side < 14 { // details would blur, so pieces are drawn as bold silhouettes
		d.body = `<g class="dg-tiny">` + d.body + "</g>"
	}
	return d
}

// squares draws the board from the bottom layer up. The group dg-over holds all
// that lies on the squares, and a page's scripts may replace its contents.
func (b Board) squares(numbers []string, labels Labels) drawing {
	p := b.Placement
	first, size := p.Piece.First(), float64(p.N*side)
	var c canvas
	left, top := drawAxes(&c, numbers, numbers)

	// Every second row and every second column: where they cross, they cancel out.
	var stripes path
	for i := 1; i < p.N; i += 2 {
		stripes.box(float64(i*side), 0, side, size)
		stripes.box(0, float64(i*side), size, side)
	}
	c.add(`<rect class="dg-light" width="%v" height="%v"/>`, size, size)
	c.path("dg-dark", &stripes)
	drawBlocked(&c, p.Blocked, first)
	c.add(`<rect class="dg-rim" width="%v" height="%v"/><g class="dg-over">`, size, size)

	spots := b.spots()
	drawTints(&c, spots, first)
	drawBands(&c, "dg-rising", linesThrough(p, b.Rising, rising), spots, first)
	drawBands(&c, "dg-falling", linesThrough(p, b.Falling, falling), spots, first)
	b.drawAttacks(&c, spots)
	if b.Pairs {
		drawPairs(&c, p)
	}
	drawSpots(&c, spots, first)
	c.path("dg-dim", boxes(b.Dim, first))
	c.add("</g>")
	return drawing{x: -left, y: -top, w: left + size + edge, h: top + size + edge, body: c.String(), alt: b.describe(spots, labels)}
}

// drawBlocked draws each square as a piece of wall.
func drawBlocked(c *canvas, squares []board.Square, first int) {
	if len(squares) == 0 {
		return
	}
	var joints path
	for _, s := range squares {
		x, y := corner(s, first)
		joints.add("M%v %vh40v40h-40zm0 13h40m0 14h-40m20-27v13m0 14v13m-10-27v14m20 0v-14", x, y)
	}
	c.add(`<path class="dg-bar dg-open" fill-opacity=".45" d="%v"/>`, boxes(squares, first).String())
	c.path("dg-ray dg-open", &joints)
}

// corner returns the top left corner of a square.
func corner(s board.Square, first int) (x, y float64) {
	return float64((s.Col - first) * side), float64((s.Row - first) * side)
}

// join adds a line between the centres of two squares.
func (p *path) join(from, to board.Square, first int) {
	x1, y1 := corner(from, first)
	x2, y2 := corner(to, first)
	p.line(x1+side/2, y1+side/2, x2+side/2, y2+side/2)
}

func boxes(squares []board.Square, first int) *path {
	var p path
	for _, s := range squares {
		x, y := corner(s, first)
		p.box(x, y, side, side)
	}
	return &p
}

// drawAxes names the rows and columns, and returns the room that the names take.
func drawAxes(c *canvas, rows, cols []string) (left, top float64) {
	left, top = edge, edge
	if len(rows)+len(cols) == 0 {
		return left, top
	}
	c.add(`<g class="dg-axis">`)
	for i, name := range cols {
		top = 22
		c.text(fit(name), float64(i*side+side/2), -8, minus(name))
	}
	if len(rows) > 0 {
		left = 13 + 9*float64(widest(rows))
	}
	for i, name := range rows {
		c.text("", -left/2-1, float64(i*side+side/2+5), minus(name))
	}
	c.add("</g>")
	return left, top
}

// fit returns the class that makes a long text fit a square.
func fit(text string) string {
	if width(text) > 3 {
		return "dg-long"
	}
	return ""
}

// drawBands highlights diagonals. A thin line runs along each, unless it would cross text.
func drawBands(c *canvas, class string, lines [][]board.Square, spots []spot, first int) {
	var bands path
	for _, line := range lines {
		bands.join(line[0], line[len(line)-1], first)
	}
	c.path("dg-band "+class, &bands)
	if !slices.ContainsFunc(spots, func(s spot) bool { return s.text != "" }) {
		c.path("dg-ray "+class, &bands)
	}
}

// drawAttacks draws each line of attack, with a dot on every empty square of it.
func (b Board) drawAttacks(c *canvas, spots []spot) {
	first := b.Placement.Piece.First()
	var attacked []board.Square
	var rays, dots path
	for _, line := range b.attackLines() {
		if len(line) > 1 {
			rays.join(line[0], line[len(line)-1], first)
		}
		attacked = append(attacked, line...)
	}
	slices.SortFunc(attacked, byRow)
	attacked = slices.DeleteFunc(slices.Compact(attacked), func(s board.Square) bool {
		i, found := slices.BinarySearchFunc(spots, s, func(at spot, s board.Square) int { return byRow(at.square, s) })
		return found && (spots[i].piece != "" || spots[i].mark != "" || spots[i].text != "")
	})
	for _, s := range attacked {
		dots.join(s, s, first)
	}
	c.path("dg-tint dg-bad", boxes(attacked, first))
	c.path("dg-ray dg-bad", &rays)
	c.path("dg-dots dg-bad", &dots)
}

// drawPairs joins attacking pieces, as bad if either has too many attackers.
func drawPairs(c *canvas, p board.Placement) {
	unsafe := make(map[board.Square]bool)
	for _, s := range p.Unsafe() {
		unsafe[s] = true
	}
	var good, bad path
	for _, pair := range pairs(p) {
		if unsafe[pair[0]] || unsafe[pair[1]] {
			bad.join(pair[0], pair[1], p.Piece.First())
		} else {
			good.join(pair[0], pair[1], p.Piece.First())
		}
	}
	c.path("dg-pair dg-good", &good)
	c.path("dg-pair dg-bad", &bad)
}

// where returns the squares of the spots that pass a test.
func where(spots []spot, test func(spot) bool) []board.Square {
	var squares []board.Square
	for _, s := range spots {
		if test(s) {
			squares = append(squares, s.square)
		}
	}
	return squares
}

// marked returns the squares that have the mark.
func marked(spots []spot, m Mark) []board.Square {
	return where(spots, func(s spot) bool { return s.mark == m || m == Focus && s.focus })
}

func drawTints(c *canvas, spots []spot, first int) {
	for _, m := range []Mark{Focus, Good, Bad} {
		c.path("dg-tint"+m.class(), boxes(marked(spots, m), first))
	}
}

// drawSpots draws frames, pieces, texts and marks. A mark fills an empty square,
// and is a badge in the corner of any other.
func drawSpots(c *canvas, spots []spot, first int) {
	var frames path
	var pieces, texts, signs canvas
	for _, s := range spots {
		x, y := corner(s.square, first)
		if s.focus {
			frames.box(x+2, y+2, side-4, side-4)
		}
		switch {
		case s.piece != "":
			pieces.use(string(s.piece), x, y)
		case s.text != "":
			texts.text(fit(s.text), x+side/2, y+side/2+5.5, minus(s.text))
		case s.mark != "":
			signs.use(string(s.mark), x, y)
			continue
		}
		drawBadge(&signs, s.mark, x+side-8, y+8)
	}
	c.path("dg-frame dg-focus", &frames)
	if pieces.Len() > 0 {
		c.add(`<g class="dg-pieces">%v</g>`, pieces.String())
	}
	if texts.Len() > 0 {
		c.add(`<g class="dg-text">%v</g>`, texts.String())
	}
	c.WriteString(signs.String())
}

// drawBadge draws a small mark centred on a point. Focus has no badge.
func drawBadge(c *canvas, m Mark, x, y float64) {
	if m != "" && m != Focus {
		c.use(string(m)+"-badge", x, y)
	}
}

// describe says in words what the board shows.
func (b Board) describe(spots []spot, labels Labels) string {
	p := b.Placement
	sentences := []string{say(labels, "board.empty", p.N)}
	if len(p.Squares) > 0 {
		sentences[0] = say(labels, "board."+string(p.Piece), p.N, list(p.Squares))
	}
	add := func(name, details string) {
		if details != "" {
			sentences = append(sentences, say(labels, name)+": "+details+".")
		}
	}
	add("board.blocked", list(p.Blocked))
	add("board.attacks", list(b.Attacks))
	if b.Pairs {
		var joined []string
		for _, pair := range pairs(p) {
			joined = append(joined, pair[0].String()+"–"+pair[1].String())
		}
		add("board.pairs", strings.Join(joined, ", "))
	}
	add("board.rising", list(b.Rising))
	add("board.falling", list(b.Falling))
	for _, m := range []Mark{Focus, Good, Bad, Open} {
		add("mark."+string(m), list(marked(spots, m)))
	}
	var texts []string
	for _, s := range spots {
		if s.text != "" {
			texts = append(texts, s.square.String()+" "+s.text)
		}
	}
	add("board.texts", strings.Join(texts, ", "))
	add("board.dim", list(b.Dim))
	return strings.Join(sentences, " ")
}
