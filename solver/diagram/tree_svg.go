package diagram

import (
	"math"
	"slices"
)

func (t Tree) html(labels Labels) string { return t.fitted(either, labels) }

func (t Tree) paper(labels Labels) string {
	return t.fitted(func(wide, _ drawing) string { return "<div>" + wide.inline() + "</div>" }, labels)
}

// fitted draws the tree downwards where that fits, and else to the right. An
// outline of it is there for those who do not see the picture.
func (t Tree) fitted(choose func(wide, narrow drawing) string, labels Labels) string {
	down, right := t.layOut(false, labels), t.layOut(true, labels)
	var picture string
	switch {
	case down.width() <= phone || down.width() <= right.width():
		picture = down.scrolling()
	case down.width() <= desktop:
		picture = choose(down, right)
	default:
		picture = right.scrolling()
	}
	var outline canvas
	t.Root.outline(&outline, labels)
	return picture + `<ul class="fig-unseen">` + outline.String() + "</ul>"
}

func (t Tree) draw(labels Labels) drawing {
	down := t.layOut(false, labels)
	if down.width() > desktop {
		if right := t.layOut(true, labels); right.width() < down.width() {
			return right
		}
	}
	return down
}

func (n Node) outline(c *canvas, labels Labels) {
	c.add("<li>%v", escape(n.words(labels)))
	if len(n.Children) > 0 || n.More {
		c.add("<ul>")
		for _, child := range n.Children {
			child.outline(c, labels)
		}
		if n.More {
			c.add("<li>…</li>")
		}
		c.add("</ul>")
	}
	c.add("</li>")
}

// A box is a node with its size and its place.
type box struct {
	Node
	picture  drawing  // of its board
	lines    []string // of its text
	dots     bool     // it stands for children that are left out
	w, h     float64
	offset   float64 // across the tree, from its parent
	children []*box
}

const (
	pill    = 22.0 // the height of a node with one line of text
	elision = 18.0 // the room for dots after a node
)

// elided reports whether all the children are left out. The dots then stay close
// to the node, and take no room in the next level.
func (b *box) elided() bool { return b.More && len(b.children) == 0 }

func measure(n Node, labels Labels) *box {
	b := &box{Node: n, lines: wrap(n.Text.In(labels), 18)}
	textW, textH := float64(widest(b.lines))*letterWidth, float64(len(b.lines))*16
	switch little := (Board{Placement: n.Board}); {
	case !little.blank():
		size := thumbnail
		if n.Board.N <= 4 { // few children, so there is room
			size = tiny
		}
		b.picture = little.small(size, labels)
		b.w, b.h = max(b.picture.width(), textW), b.picture.height()+textH
	case len(b.lines) == 0:
		b.w, b.h = pill/2, pill/2
	default:
		b.w, b.h = max(math.Ceil(textW)+12, pill), textH+pill-16
	}
	for _, child := range n.Children {
		b.children = append(b.children, measure(child, labels))
	}
	if n.More && len(n.Children) > 0 {
		b.children = append(b.children, &box{dots: true, w: 16, h: 16})
	}
	return b
}

// A layout places the boxes of a tree. It thinks in terms of along (from the root
// to the leaves) and across, which are y and x unless the tree grows sideways.
type layout struct {
	sideways bool
	depths   []float64 // of each level, along the tree
	starts   []float64 // where each level begins
	branches map[Mark]*path
	nodes    canvas
	counts   map[Mark]int
}

// A span is the room that one level of a subtree takes across the tree.
type span struct{ low, high float64 }

func (l *layout) size(b *box) (along, across float64) {
	if l.sideways {
		return b.w, b.h
	}
	return b.h, b.w
}

func (l *layout) point(along, across float64) (x, y float64) {
	if l.sideways {
		return along, across
	}
	return across, along
}

// pack sets the offsets below b: each subtree as close to its elder siblings as
// its outline allows, and each parent midway between its first and last child.
// It returns the outline of b's subtree, level by level.
func (l *layout) pack(b *box, level int) []span {
	along, across := l.size(b)
	if level == len(l.depths) {
		l.depths = append(l.depths, 0)
	}
	if b.elided() {
		along += elision
	}
	l.depths[level] = max(l.depths[level], along)

	var below []span
	for _, child := range b.children {
		outline := l.pack(child, level+1)
		for i := range min(len(below), len(outline)) {
			child.offset = max(child.offset, below[i].high+child.gap(i == 0)-outline[i].low)
		}
		for i, s := range outline {
			if i == len(below) {
				below = append(below, span{low: s.low + child.offset})
			}
			below[i].high = s.high + child.offset
		}
	}
	if len(b.children) > 0 {
		middle := b.children[len(b.children)-1].offset / 2
		for _, child := range b.children {
			child.offset -= middle
		}
		for i := range below {
			below[i] = span{below[i].low - middle, below[i].high - middle}
		}
	}
	return slices.Insert(below, 0, span{-across / 2, across / 2})
}

// squeeze sets the offsets so that each level is one row with no holes, which is
// as narrow as a tree can be. It returns the room that the widest row takes.
func (l *layout) squeeze(root *box) span {
	var whole span
	at := map[*box]float64{root: 0}
	for level := []*box{root}; len(level) > 0; {
		var next []*box
		end := 0.0
		for _, parent := range level {
			for i, child := range parent.children {
				if len(next) > 0 {
					end += child.gap(i > 0)
				}
				_, across := l.size(child)
				at[child], end, next = end+across/2, end+across, append(next, child)
			}
		}
		for _, parent := range level {
			for _, child := range parent.children {
				at[child] -= end / 2
				child.offset = at[child] - at[parent]
			}
		}
		whole, level = span{min(whole.low, -end/2), max(whole.high, end/2)}, next
	}
	return whole
}

// gap returns the room between b and the box before it in its level.
func (b *box) gap(sibling bool) float64 {
	if sibling && b.picture.body == "" {
		return 5
	}
	return 11
}

func (t Tree) layOut(sideways bool, labels Labels) drawing {
	const margin = 8 // room for a badge
	l := layout{sideways: sideways, branches: map[Mark]*path{"": {}, Good: {}, Bad: {}}, counts: map[Mark]int{}}
	root := measure(t.Root, labels)
	var whole span
	for _, s := range l.pack(root, 0) {
		whole = span{min(whole.low, s.low), max(whole.high, s.high)}
	}
	if tidy := whole.high - whole.low; tidy > desktop-2*margin {
		// A tidy tree reads better, so it gives way only for much less room.
		squeezed := measure(t.Root, labels)
		if room := l.squeeze(squeezed); room.high-room.low < 0.8*tidy {
			root, whole = squeezed, room
		}
	}
	gap, end := 36.0, 0.0
	if len(l.depths) > 6 {
		gap = 20
	}
	for _, depth := range l.depths {
		l.starts, end = append(l.starts, end), end+depth+gap
	}
	l.place(root, 0, 0)

	var c canvas
	for _, m := range []Mark{"", Bad, Good} {
		c.path("dg-branch"+m.class(), l.branches[m])
	}
	d := drawing{scale: 1, body: c.String() + l.nodes.String()}
	d.x, d.y = l.point(-margin, whole.low-margin)
	d.w, d.h = l.point(end-gap+2*margin, whole.high-whole.low+2*margin)
	nodes := l.counts[""] + l.counts[Good] + l.counts[Bad] + l.counts[Focus] + l.counts[Open]
	d.alt = say(labels, "tree", nodes, l.counts[Bad], l.counts[Good])
	return d
}

// place draws b and all below it, and reports whether there is a solution among them.
func (l *layout) place(b *box, level int, across float64) (solved bool) {
	along, _ := l.size(b)
	start := l.starts[level]
	x, y := l.point(start+along/2, across)
	b.draw(&l.nodes, x, y)
	if !b.dots {
		l.counts[b.Mark]++
	}
	if b.elided() {
		x, y := l.point(start+along+elision-5, across)
		(&box{dots: true}).draw(&l.nodes, x, y)
	}
	for _, child := range b.children {
		var mark Mark
		if l.place(child, level+1, across+child.offset) {
			mark, solved = Good, true
		} else if child.Mark == Bad {
			mark = Bad
		}
		// The branch leaves and arrives straight, and turns in the gap between the levels.
		end := start + l.depths[level]
		turn := (end + l.starts[level+1]) / 2
		x0, y0 := l.point(start+along, across)
		x1, y1 := l.point(end, across)
		x2, y2 := l.point(turn, across)
		x3, y3 := l.point(turn, across+child.offset)
		x4, y4 := l.point(l.starts[level+1], across+child.offset)
		l.branches[mark].line(x0, y0, x1, y1)
		l.branches[mark].add("c%v %v %v %v %v %v", x2-x1, y2-y1, x3-x1, y3-y1, x4-x1, y4-y1)
	}
	return solved || b.Mark == Good
}

// draw draws the node alone, centred on a point.
func (b *box) draw(c *canvas, x, y float64) {
	if b.dots {
		c.add(`<path class="dg-sign dg-open" d="M%v %vh0m5 0h0m5 0h0"/>`, x-5, y)
		return
	}
	top, w, h, round := y-b.h/2, b.w, b.h, min(b.h, pill)/2
	baseline := top + 15.5
	if b.picture.body != "" {
		w, h, round = b.picture.width(), b.picture.height(), 2
		baseline = top + h + 13
	}
	if b.picture.body == "" || b.Mark != "" {
		c.add(`<rect class="dg-node%v" x="%v" y="%v" width="%v" height="%v" rx="%v"/>`, b.Mark.class(), x-w/2, top, w, h, round)
	}
	if b.picture.body != "" {
		c.WriteString(b.picture.at(x-w/2, top))
	}
	for i, line := range b.lines {
		c.text("", x, baseline+16*float64(i), line)
	}
	if b.Mark == "" || b.Mark == Focus {
		return
	}
	if b.picture.body != "" {
		drawBadge(c, b.Mark, x+w/2-1, top+1)
		return
	}
	// A smaller badge, which leaves the text and the next node clear.
	c.add(`<use href="#dg-%v-badge" transform="translate(%v %v) scale(.8)"/>`, b.Mark, x+w/2-2, top+h-2)
}
