package diagram

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"example.com/boardbook/solver/board"
)

// A Graph shows a board of bishops as a graph. Each diagonal is a vertex, the
// rising ones on one side and the falling ones on the other, and each bishop is
// an edge between its two diagonals.
type Graph struct {
	// Board gives the bishops and the caption. Its dimmed squares are left out, and
	// its marks go to the edges of their squares.
	Board Board `json:"board"`
}

func (g Graph) about() (string, Label) { return "graph", g.Board.Caption }

func (g Graph) check() error {
	if err := cmp.Or(atMost(16, g.Board.Placement.N, "rows"), g.Board.check()); err != nil {
		return err
	}
	if g.Board.Placement.Piece != board.Bishop {
		return errors.New("only bishops can be drawn as edges between diagonals")
	}
	return nil
}

// parts returns the numbers of the diagonals on each side, and the bishops.
func (g Graph) parts() (risings, fallings []int, bishops []board.Square) {
	p := g.Board.Placement
	for s := range p.All() {
		if slices.Contains(g.Board.Dim, s) {
			continue
		}
		r, f := p.Diagonals(s)
		risings, fallings = append(risings, r), append(fallings, f)
		if slices.Contains(p.Squares, s) {
			bishops = append(bishops, s)
		}
	}
	slices.Sort(risings)
	slices.Sort(fallings)
	return slices.Compact(risings), slices.Compact(fallings), bishops
}

func (g Graph) text(labels Labels) string {
	_, _, bishops := g.parts()
	if len(bishops) == 0 {
		return say(labels, "none") + "\n"
	}
	lines := make([]string, len(bishops))
	for i, s := range bishops {
		r, f := g.Board.Placement.Diagonals(s)
		lines[i] = "/ " + alignRight(strconv.Itoa(r), 2) + " --" + s.String() + `-- \ ` + strconv.Itoa(f)
	}
	return joinLines(lines)
}

func (g Graph) html(labels Labels) string { return g.draw(labels).inline() }

// A vertex is a diagonal: rising on side 0, and falling on side 1.
type vertex struct{ side, number int }

// arrange gives each vertex its row. Those that bishops connect stand together,
// so that every group can be seen apart from the others. Unused ones come last.
func arrange(p board.Placement, sides [2][]int, bishops []board.Square) (places map[vertex]float64, rows int) {
	neighbours := make(map[vertex][]vertex)
	for _, s := range bishops {
		r, f := p.Diagonals(s)
		a, b := vertex{0, r}, vertex{1, f}
		neighbours[a], neighbours[b] = append(neighbours[a], b), append(neighbours[b], a)
	}
	places = make(map[vertex]float64)
	var group [2][]vertex
	var collect func(v vertex)
	collect = func(v vertex) {
		if _, seen := places[v]; !seen {
			places[v], group[v.side] = 0, append(group[v.side], v)
			for _, next := range neighbours[v] {
				collect(next)
			}
		}
	}
	settle := func() {
		height := max(len(group[0]), len(group[1]))
		for _, side := range group {
			for i, v := range side {
				places[v] = float64(rows+i) + float64(height-len(side))/2
			}
		}
		rows, group = rows+height, [2][]vertex{}
	}
	for _, number := range sides[0] {
		if v := (vertex{0, number}); neighbours[v] != nil {
			collect(v)
			settle()
		}
	}
	used := rows
	for side, numbers := range sides {
		row := used
		for _, number := range numbers {
			if v := (vertex{side, number}); neighbours[v] == nil {
				places[v], row = float64(row), row+1
			}
		}
		rows = max(rows, row)
	}
	return places, rows
}

// draw puts the rising diagonals at the left and the falling ones at the right,
// so that a large board makes the picture taller and not wider.
func (g Graph) draw(labels Labels) drawing {
	const left, right, top, pitch, radius = 44.0, 196.0, 62.0, 32.0, 13
	risings, fallings, bishops := g.parts()
	p := g.Board.Placement
	places, rows := arrange(p, [2][]int{risings, fallings}, bishops)
	y := func(side, number int) float64 { return top + pitch*places[vertex{side, number}] }
	spots := make(map[board.Square]spot)
	for _, s := range (Board{Placement: board.Bishops(p.N, bishops), Pairs: true, Notes: g.Board.Notes}).spots() {
		spots[s.square] = s
	}

	var c, badges canvas
	var used [2][]int
	alt := []string{say(labels, "graph", len(risings), len(fallings), len(bishops))}
	for _, s := range bishops {
		r, f := p.Diagonals(s)
		used[0], used[1] = append(used[0], r), append(used[1], f)
		from, to, mark := y(0, r), y(1, f), spots[s].mark
		if spots[s].focus {
			mark = Focus
		}
		c.add(`<path class="dg-link%v" d="M%v %vL%v %v"/>`, mark.class(), left, from, right, to)
		drawBadge(&badges, mark, (left+right)/2, (from+to)/2)
		edge := say(labels, "graph.edge", s, r, f)
		if mark != "" {
			edge += " (" + say(labels, "mark."+string(mark)) + ")"
		}
		alt = append(alt, edge+".")
	}
	for i, numbers := range [2][]int{risings, fallings} {
		x, name := [2]float64{left, right}[i], [2]string{"rising", "falling"}[i]
		c.add(`<g class="dg-vertices dg-%v">`, name)
		c.add(`<path d="M%v %vl16 %v"/>`, x-8, 20-16*i, 32*i-16)
		c.add(`<text class="dg-note" x="%v" y="38">%v</text>`, x, escape(say(labels, "graph."+name)))
		for _, number := range numbers {
			class := ""
			if !slices.Contains(used[i], number) {
				class = ` class="dg-unused"`
			}
			// Discs on one side and squares on the other.
			c.add(`<rect%v x="%v" y="%v" width="%v" height="%v" rx="%v"/>`,
				class, x-radius, y(i, number)-radius, 2*radius, 2*radius, radius-8*i)
			c.add(`<text x="%v" y="%v">%v</text>`, x, y(i, number)+4.5, minus(strconv.Itoa(number)))
		}
		c.add("</g>")
	}
	return drawing{
		w: left + right, h: top + pitch*float64(max(rows-1, 0)) + radius + edge, scale: 1,
		body: c.String() + badges.String(), alt: strings.Join(alt, " "),
	}
}
