package edition

import "example.com/boardbook/site/internal/block"

// An Exercise is an exercise's node, with its place in the page.
type Exercise struct {
	*block.Exercise
	Number int // from 1
	Level  int // of its title, as a heading
}

// Exercise returns the page's exercise with that id, which must be there.
func (p *Page) Exercise(id string) Exercise {
	number := 0
	for _, h := range p.Headings {
		if n, ok := h.Node.(*block.Exercise); ok {
			if number++; n.ID == id {
				return Exercise{n, number, min(h.Level, 6)}
			}
		}
	}
	panic("the page " + p.File + " has no exercise " + id)
}

// CalloutTitle returns a callout's title. An exercise's hints are numbered, if it has several.
func (p *Page) CalloutTitle(n *block.Callout) string {
	if n.Marker == block.Hint {
		number, hints := 0, 0
		for sibling := range p.Children(n.Parent()) {
			if block.IsCallout(sibling, block.Hint) {
				hints++
			}
			if sibling == n {
				number = hints
			}
		}
		if hints > 1 {
			return p.Labels.Say("callout.hint-number", number)
		}
	}
	return p.Labels.Text("callout." + string(n.Marker))
}
