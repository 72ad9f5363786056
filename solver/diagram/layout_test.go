package diagram

import (
	"bytes"
	"compress/gzip"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/boardbook/solver/board"
)

func randomTree(random *rand.Rand, depth int) Node {
	n := Node{Text: Label{Key: strings.Repeat("가 ", random.IntN(3))}, More: random.IntN(6) == 0}
	for range random.IntN(5) * min(depth, 1) {
		n.Children = append(n.Children, randomTree(random, depth-1))
	}
	return n
}

func TestTreeNodesStayApartAndInside(t *testing.T) {
	rect := regexp.MustCompile(`<rect class="dg-node" x="(\S+)" y="(\S+)" width="(\S+)" height="(\S+)"`)
	random := rand.New(rand.NewPCG(3, 4))
	for trial := range 100 {
		tree := Tree{Root: randomTree(random, 4)}
		d := tree.layOut(trial%2 == 0, nil)
		var placed [][4]float64
		for _, match := range rect.FindAllStringSubmatch(d.body, -1) {
			var r [4]float64
			for i := range r {
				r[i], _ = strconv.ParseFloat(match[i+1], 64)
			}
			if r[0] < d.x || r[1] < d.y || r[0]+r[2] > d.x+d.w || r[1]+r[3] > d.y+d.h {
				t.Fatalf("trial %d: %v lies outside the drawing", trial, r)
			}
			for _, o := range placed {
				if r[0] < o[0]+o[2] && o[0] < r[0]+r[2] && r[1] < o[1]+o[3] && o[1] < r[1]+r[3] {
					t.Fatalf("trial %d: %v overlaps %v", trial, r, o)
				}
			}
			placed = append(placed, r)
		}
		if want := "Nodes: " + strconv.Itoa(len(placed)) + "."; !strings.Contains(d.alt, want) {
			t.Fatalf("trial %d: %q does not say %q", trial, d.alt, want)
		}
	}
}

func TestTicks(t *testing.T) {
	for _, c := range []struct {
		value string
		log   bool
		want  string
	}{
		{"92", false, "0 20 40 60 80 100"},
		{"0.3", false, "0 0.1 0.2 0.3"},
		{"3,949,926", false, "0 1,000,000 2,000,000 3,000,000 4,000,000"},
		{"3e10", false, "0 1×10¹⁰ 2×10¹⁰ 3×10¹⁰"},
		{"1,000", true, "1 10 100 1,000"},
		{"0.02", true, "10⁻² 10⁻¹"},
		{"178,462,987,637,760", true, "1 10³ 10⁶ 10⁹ 10¹² 10¹⁵"},
	} {
		chart := Chart{Table: Table{Rows: [][]Label{{{}, {Key: c.value}}}}, Log: c.log}
		if got := strings.Join(chart.scale().ticks(), " "); got != c.want {
			t.Errorf("%s: the axis reads %s, want %s", c.value, got, c.want)
		}
	}
}

func solutions(pos []int) []board.Placement {
	switch p := board.Queens(8, pos); {
	case !p.Safe():
		return nil
	case len(pos) == 8:
		return []board.Placement{p}
	}
	var all []board.Placement
	for row := range 8 {
		all = append(all, solutions(append(pos, row))...)
	}
	return all
}

func TestFamiliesOfEightQueens(t *testing.T) {
	f := Families{Boards: solutions(nil)}
	var sizes []int
	for _, family := range f.sorted() {
		sizes = append(sizes, len(family))
		for _, m := range family {
			if shape(f.Boards[family[0].index], m.symmetry) != shape(f.Boards[m.index], 0) {
				t.Errorf("symmetry %d does not give board %d", m.symmetry, m.index)
			}
		}
	}
	slices.Sort(sizes)
	if want := append([]int{4}, slices.Repeat([]int{8}, 11)...); !slices.Equal(sizes, want) {
		t.Errorf("the families have %v boards, want %v", sizes, want)
	}

	// The largest figure of the book must leave most of a page's 100 KB to the rest.
	var zipped bytes.Buffer
	w := gzip.NewWriter(&zipped)
	if _, err := w.Write([]byte(Sprite() + f.html(nil))); err != nil || w.Close() != nil || zipped.Len() > 10_000 {
		t.Errorf("the gallery takes %d bytes gzipped (%v)", zipped.Len(), err)
	}
	t.Logf("the gallery and the sprite take %d bytes gzipped", zipped.Len())
}

func TestLongChainWrapsInText(t *testing.T) {
	text := Chain{Links: slices.Repeat([]Board{{Caption: Label{Key: "컨티뉴에이션"}}}, 12)}.text(nil)
	if widest(splitLines(text)) > 80 || strings.Count(text, "->") != 11 {
		t.Errorf("want 11 arrows within 80 columns:\n%s", text)
	}
}

func TestASafeBoardsGraphHasNoCrossings(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	for range 50 {
		p := board.Bishops(1+random.IntN(8), nil)
		for range 30 {
			s := board.Square{Row: 1 + random.IntN(p.N), Col: 1 + random.IntN(p.N)}
			if more := board.Bishops(p.N, append(p.Squares, s)); more.Safe() {
				p = more
			}
		}
		risings, fallings, bishops := Graph{Board{Placement: p}}.parts()
		places, _ := arrange(p, [2][]int{risings, fallings}, bishops)
		if len(places) != 2*(2*p.N-1) {
			t.Fatalf("%v has %d diagonals", p, len(places))
		}
		for _, a := range bishops {
			for _, b := range bishops {
				ra, fa := p.Diagonals(a)
				rb, fb := p.Diagonals(b)
				if places[vertex{0, ra}] < places[vertex{0, rb}] && places[vertex{1, fa}] > places[vertex{1, fb}] {
					t.Fatalf("%v: the edges of %v and %v cross", p, a, b)
				}
			}
		}
	}
}

func TestGridJoinsPiecesInLine(t *testing.T) {
	b := Cell{Piece: board.Bishop}
	grid := Grid{Pairs: true, Rows: [][]Cell{
		{b},
		{b, {Text: Label{Key: "7"}}},
		{{}, b, b},
		{{}, {}, b},
	}}
	body := grid.draw(nil).body
	for _, want := range []string{
		`<path class="dg-pair dg-good" d="M20 20l0 40"/>`,
		`<path class="dg-pair dg-bad" d="M60 100l40 0M100 100l0 40"/>`,
	} {
		if !strings.Contains(body, want) {
			t.Errorf("want %s in:\n%s", want, body)
		}
	}
	grid.Pairs = false
	if body := grid.draw(nil).body; strings.Contains(body, "dg-pair") {
		t.Errorf("pieces are joined unasked:\n%s", body)
	}
}
