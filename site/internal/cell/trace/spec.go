// Package trace records a run of a cell for the step player.
//
// [Instrument] adds calls of package probe to a program, without moving any of
// its lines. Running the result writes trace records, which [Render] turns into
// the data that the player loads. The package is pure, and also runs in the
// browser.
package trace

import (
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/scanner"
	"go/token"
	"strings"

	"example.com/boardbook/site/internal/cell/syntax"
	"example.com/boardbook/site/internal/cell/trace/wire"
)

// ProbePath is the package that an instrumented program imports.
const ProbePath = "example.com/boardbook/site/internal/cell/trace/probe"

const (
	defaultSteps = 2000
	maxSteps     = 50_000
)

// A Spec says what to record. All but Trace and Steps are Go expressions.
type Spec struct {
	Trace []string `json:"trace"`           // the functions to step through: "f", "Type.Method" or "main"
	Watch string   `json:"watch,omitempty"` // a list of "expr" or "label: expr", with commas between
	Board string   `json:"board,omitempty"` // the board.Placement or board.State to draw
	Focus string   `json:"focus,omitempty"` // the board.Square being tried, or the parts of a choice, with commas between
	Found string   `json:"found,omitempty"` // true at a solution
	Steps int      `json:"steps,omitempty"` // where the recording is cut; 0 for the default
}

// Expressions lists the Go expressions in spec.
func Expressions(spec Spec) ([]string, error) {
	expressions, err := spec.expressions()
	var sources []string
	for _, e := range expressions {
		sources = append(sources, e.source)
	}
	return sources, err
}

// An expression is one of the things evaluated at each step.
type expression struct {
	slot      int // its place among a step's values
	attribute string
	source    string
	needs     []reference // the names that it does not declare itself
}

func (s Spec) expressions() ([]expression, error) {
	switch {
	case len(s.Trace) == 0:
		return nil, errors.New("a player needs trace=; name the functions to step through")
	case s.Steps < 0 || s.Steps > maxSteps:
		return nil, fmt.Errorf("steps=%d is out of range; use 1 to %d", s.Steps, maxSteps)
	case s.Focus != "" && s.Board == "":
		return nil, errors.New("focus= marks a square of the board; add board=")
	}
	if len(splitWatches(s.Focus)) > 1 {
		s.Focus = "[]interface{}{" + s.Focus + "}"
	}
	var all []expression
	for _, e := range []expression{
		{slot: wire.Board, attribute: "board", source: s.Board},
		{slot: wire.Focus, attribute: "focus", source: s.Focus},
		{slot: wire.Found, attribute: "found", source: s.Found},
	} {
		if e.source != "" {
			all = append(all, e)
		}
	}
	for i, w := range splitWatches(s.Watch) {
		all = append(all, expression{slot: wire.FirstWatch + i, attribute: "watch", source: w.Expr})
	}
	for i := range all {
		if err := all[i].parse(); err != nil {
			return nil, err
		}
	}
	return all, nil
}

// parse checks the expression, trims it, and finds the names that it needs.
func (e *expression) parse() error {
	fset := token.NewFileSet()
	node, err := parser.ParseExprFrom(fset, "", e.source, parser.SkipObjectResolution)
	if err != nil {
		if list, ok := errors.AsType[scanner.ErrorList](err); ok {
			err = errors.New(list[0].Msg)
		}
		return fmt.Errorf("%s=: %q is not a Go expression: %w", e.attribute, e.source, err)
	}
	file := fset.File(node.Pos())
	e.source = e.source[file.Offset(node.Pos()):file.Offset(node.End())]
	if strings.Contains(e.source, "\n") {
		return fmt.Errorf("%s=: %q must fit on one line", e.attribute, e.source)
	}
	declared := localsOf(node)
	for _, ref := range references(node) {
		if declared.at(ref.Name, ref.Pos()) == nil {
			e.needs = append(e.needs, ref)
		}
	}
	return nil
}

// splitWatches cuts a watch list at its commas, and each item at its first
// colon, where these stand outside brackets and quotes.
func splitWatches(list string) []wire.Watch {
	var (
		watches      []wire.Watch
		label        string
		start, depth int
	)
	add := func(end int) {
		if expr := strings.TrimSpace(list[start:end]); expr != "" || label != "" {
			watches = append(watches, wire.Watch{Label: label, Expr: expr})
		}
		label, start = "", end+1
	}
	for t := range syntax.Tokens(list, 0) {
		switch tok, at := t.Kind, t.Offset; {
		case tok == token.LPAREN || tok == token.LBRACK || tok == token.LBRACE:
			depth++
		case tok == token.RPAREN || tok == token.RBRACK || tok == token.RBRACE:
			depth--
		case tok == token.COMMA && depth == 0:
			add(at)
		case tok == token.COLON && depth == 0 && label == "":
			label, start = strings.TrimSpace(list[start:at]), at+1
		}
	}
	add(len(list))
	return watches
}

// funcName returns the name by which trace= knows a declaration.
func funcName(decl *ast.FuncDecl) string {
	if receiver := syntax.Receiver(decl); receiver != "" {
		return receiver + "." + decl.Name.Name
	}
	return decl.Name.Name
}
