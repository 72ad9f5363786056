package block

import (
	"strings"

	"github.com/yuin/goldmark/ast"
)

// Named is what a fence that is not a cell has from its attributes.
type Named struct {
	ID, Caption string // either may be empty
	Code        string // its own, or that of the fence with this id in another language
}

// Anchor returns the id of the listing's element, which is as for a cell.
func (n *Named) Anchor() string { return "cell-" + n.ID }

// SetNamed decides what [NameOf] returns.
func SetNamed(n *ast.FencedCodeBlock, named *Named) { n.SetAttributeString("named", named) }

// NameOf returns the id and caption of a block of code, or nil if it has neither.
func NameOf(n ast.Node) *Named {
	value, _ := n.AttributeString("named")
	named, _ := value.(*Named)
	return named
}

// Listing returns the language, which may be empty, and the code of an indented
// or fenced block of code.
func Listing(n ast.Node, source []byte) (language, code string) {
	if fenced, ok := n.(*ast.FencedCodeBlock); ok {
		language, _, _ = strings.Cut(string(fenced.Language(source)), "{")
	}
	if named := NameOf(n); named != nil {
		return language, named.Code
	}
	return language, string(n.Lines().Value(source))
}
