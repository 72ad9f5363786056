// Package tex turns the part of TeX's mathematics that an algorithms text uses
// into MathML Core, and into plain text.
//
// The parser builds a tree of MathML elements, and layout then settles what
// depends on an element's neighbours and size: spaces, and where limits go.
package tex

import (
	"fmt"
	"slices"
	"strings"
)

// A Formula is TeX that has been understood. It does not change.
type Formula struct{ root *node }

// An Error says what is wrong with a formula, and how to fix it.
type Error struct {
	Offset int // in bytes
	format string
	args   []any
}

func (e *Error) Error() string { return fmt.Sprintf(e.format, e.args...) }

// Parse reads a formula without its dollars. One for display is set on a line
// of its own, with large operators. The error is the first in the source.
func Parse(source string, display bool) (f *Formula, err *Error) {
	defer func() {
		if r := recover(); r != nil {
			var ours bool
			if err, ours = r.(*Error); !ours {
				panic(r)
			}
		}
	}()
	p := &parser{source: source}
	root := element("math", p.formula()).set("xmlns", "http://www.w3.org/1998/Math/MathML")
	if display {
		layout(root.set("display", "block"), displaySize)
	} else {
		layout(root, textSize)
	}
	return &Formula{root}, nil
}

// MathML returns a math element, which is both HTML and well-formed XML. It
// needs no style sheet.
func (f *Formula) MathML() string {
	var b strings.Builder
	f.root.write(&b)
	return b.String()
}

// NamedMathML is [Formula.MathML] with the text as its label. Browsers leave
// mathematics out of the name of a link or heading unless it has one.
func (f *Formula) NamedMathML() string {
	root := *f.root
	root.attributes = slices.Clone(root.attributes)
	return (&Formula{root.set("aria-label", f.Text())}).MathML()
}

// Text returns the formula as one would type it in a message: (n+1)/2 ≤ x².
func (f *Formula) Text() string { return strings.Join(strings.Fields(f.root.plain()), " ") }

// fail leaves the parser, however deep it is.
func fail(offset int, format string, args ...any) {
	panic(&Error{offset, format, args})
}
