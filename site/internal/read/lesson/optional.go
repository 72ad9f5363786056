package lesson

import (
	"github.com/yuin/goldmark/ast"

	"example.com/boardbook/site/internal/block"
)

var optionalRule = rule{join: (*unit).markOptional}

// markOptional spreads {.optional} from a heading to its counterparts in the
// other languages, and to their subsections.
func (u *unit) markOptional() {
	marked := map[string]bool{}
	for _, d := range u.docs {
		for _, h := range d.headings {
			switch {
			case !block.IsOptional(h):
			case h.Parent() == d.page.Doc:
				marked[block.HeadingID(h)] = true
			default:
				d.Warnf(d.Line(h.Pos()), "only a section can be optional, not the title or a heading inside another block; remove .optional")
			}
		}
	}
	for _, d := range u.docs {
		var outer *ast.Heading // of the optional section that is open
		for _, h := range d.headings {
			if h.Parent() != d.page.Doc {
				block.SetOptional(h, false)
				continue
			}
			if outer == nil || h.Level <= outer.Level {
				if outer = nil; marked[block.HeadingID(h)] {
					outer = h
				}
			}
			block.SetOptional(h, outer != nil)
		}
	}
}
