package edition

import "example.com/boardbook/site/internal/block"

// ShowsInput reports whether a cell has an input to show as part of itself: one
// that is its own, and does not stand elsewhere in the text.
func (p *Page) ShowsInput(n *block.Cell) bool { return p.Cell(n).InputOf == n.ID && !n.InputApart }
