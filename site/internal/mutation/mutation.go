// Package mutation makes small faults in an exercise's solution, so that tests
// can ask whether its check notices them.
package mutation

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"strconv"
	"strings"

	"example.com/boardbook/site/internal/cell/notebook"
)

// A Mutant is a solution with one change.
type Mutant struct {
	// Key names it by the line before and after, so that other lines may change.
	Key string

	edit
	function *function
}

// An edit replaces a stretch of the solution.
type edit struct {
	from, to int
	text     string
}

// A function is the outermost one around a change.
type function struct {
	results  string
	from, to int // within its braces
}

// A Solution is the declarations of a model solution, and its mutants.
type Solution struct {
	Mutants []Mutant

	source    string
	body      int // where the declarations after the package clause begin
	functions []*function
}

// swaps lists what each operator is mistaken for.
var swaps = map[string]string{
	"<": "<= >", "<=": "< >=", ">": ">= <", ">=": "> <=", "==": "!=", "!=": "==", "&&": "||", "||": "&&",
	"+": "-", "-": "+", "*": "+", "/": "*", "%": "/", "&": "|", "|": "&", "^": "&", "&^": "&", "<<": ">>", ">>": "<<",
	"+=": "-= =", "-=": "+=", "*=": "+=", "/=": "*=", "%=": "/=", "&=": "|=", "|=": "&=", "^=": "&=", "&^=": "&=",
	"<<=": ">>=", ">>=": "<<=", "++": "--", "--": "++",
	"true": "false", "false": "true", "min": "max", "max": "min", "break": "continue", "continue": "break",
}

// Of finds the mutants of the functions in a cell's code.
func Of(code string) (*Solution, error) {
	const clause = "package main\n"
	s := &Solution{source: clause + notebook.Declarations(code), body: len(clause)}
	file, err := parser.ParseFile(token.NewFileSet(), "", s.source, parser.SkipObjectResolution)
	if err != nil {
		return nil, err
	}
	ast.Inspect(file, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.FuncDecl:
			s.add(node.Type, node.Body)
		case *ast.FuncLit:
			s.add(node.Type, node.Body)
		default:
			return true
		}
		return false
	})
	seen := map[string]int{}
	for i, m := range s.Mutants {
		if seen[m.Key]++; seen[m.Key] > 1 {
			s.Mutants[i].Key += fmt.Sprintf(" (%d)", seen[m.Key])
		}
	}
	return s, nil
}

func offset(pos token.Pos) int { return int(pos) - 1 }

func (s *Solution) text(node ast.Node) string { return s.source[offset(node.Pos()):offset(node.End())] }

func (s *Solution) add(signature *ast.FuncType, body *ast.BlockStmt) {
	f := &function{from: offset(body.Lbrace) + 1, to: offset(body.Rbrace)}
	if signature.Results != nil {
		f.results = s.text(signature.Results)
	}
	s.functions = append(s.functions, f)
	for node := range ast.Preorder(body) {
		for _, e := range s.changes(node) {
			s.Mutants = append(s.Mutants, Mutant{s.key(e), e, f})
		}
	}
}

// changes returns the mistakes that can be made in the node itself.
func (s *Solution) changes(node ast.Node) (edits []edit) {
	replace := func(node ast.Node, text string) {
		edits = append(edits, edit{offset(node.Pos()), offset(node.End()), text})
	}
	swap := func(pos token.Pos, word string) {
		for other := range strings.FieldsSeq(swaps[word]) {
			edits = append(edits, edit{offset(pos), offset(pos) + len(word), other})
		}
	}
	drop := func(statements []ast.Stmt) {
		for _, statement := range statements {
			if assignment, ok := statement.(*ast.AssignStmt); !ok || assignment.Tok != token.DEFINE {
				replace(statement, "")
			}
		}
	}
	switch node := node.(type) {
	case *ast.BinaryExpr:
		swap(node.OpPos, node.Op.String())
	case *ast.AssignStmt:
		swap(node.TokPos, node.Tok.String())
	case *ast.IncDecStmt:
		swap(node.TokPos, node.Tok.String())
	case *ast.BranchStmt:
		swap(node.TokPos, node.Tok.String())
	case *ast.Ident:
		swap(node.Pos(), node.Name)
	case *ast.UnaryExpr:
		if node.Op == token.NOT || node.Op == token.SUB || node.Op == token.XOR {
			replace(node, s.text(node.X))
		}
	case *ast.BasicLit:
		if n, err := strconv.Atoi(node.Value); err == nil {
			replace(node, strconv.Itoa(n+1))
			if n > 0 {
				replace(node, strconv.Itoa(n-1))
			}
		}
	case *ast.RangeStmt:
		if node.Value == nil { // the others do not range over a number
			replace(node.X, s.text(node.X)+" - 1")
			replace(node.X, s.text(node.X)+" + 1")
		}
	case *ast.BlockStmt:
		drop(node.List)
	case *ast.CaseClause:
		drop(node.Body)
	}
	return edits
}

// key writes the first line of an edit as "before => after".
func (s *Solution) key(e edit) string {
	start := strings.LastIndexByte(s.source[:e.from], '\n') + 1
	line := func(text string) string {
		text, _, _ = strings.Cut(text, "\n")
		text, _, _ = strings.Cut(text, "//")
		return strings.Join(strings.Fields(text), " ")
	}
	after := line(s.source[start:e.from] + e.text + s.source[e.to:])
	if after == "" {
		after = "(dropped)"
	}
	return line(s.source[start:]) + " => " + after
}
