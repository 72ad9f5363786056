package trace

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"slices"
	"strings"

	"example.com/boardbook/site/internal/cell/trace/wire"
)

// Instrument adds probes to the source of a one-file program, so that running
// it records the steps that spec asks for. Every line keeps its number.
//
// Of func main, only the statements that //line directives place in a file
// named *.cell are traced, since the others are not the author's.
func Instrument(source string, spec Spec) (string, error) {
	expressions, err := spec.expressions()
	if err != nil {
		return "", err
	}
	fset := token.NewFileSet()
	file, err := parser.ParseFile(fset, "main.go", source, parser.SkipObjectResolution)
	if err != nil {
		return "", err
	}
	traced, err := findFuncs(file, spec.Trace)
	if err != nil {
		return "", err
	}
	p := &prober{
		source:      source,
		file:        fset.File(file.Package),
		prefix:      unusedPrefix(source + spec.Watch + spec.Board + spec.Focus + spec.Found),
		expressions: expressions,
		evaluated:   map[int]bool{},
		scopes:      scopes{globalsOf(file), locals{}},
		listed:      map[int]int{},
		plan: wire.Plan{
			Limit:    cmp.Or(spec.Steps, defaultSteps),
			Watches:  splitWatches(spec.Watch),
			HasFound: spec.Found != "",
		},
	}
	if main, err := findFuncs(file, []string{"main"}); err == nil && p.inCell(main[0].Pos()) {
		p.fence = strings.TrimSuffix(fset.Position(main[0].Pos()).Filename, ".cell") + ".unshown"
	}
	for _, decl := range traced {
		if funcName(decl) == "main" && len(p.ownStatements(decl)) == 0 {
			return "", errors.New("trace=: the cell has no statements to step through; add some, or trace a function")
		}
		p.list(decl)
		for name, declarations := range localsOf(decl) {
			p.locals[name] = append(p.locals[name], declarations...)
		}
	}
	for _, decl := range file.Decls {
		if f, ok := decl.(*ast.FuncDecl); ok && slices.Contains(traced, f) {
			p.traceDecl(f)
			p.wrapLiterals(decl, true)
		} else {
			p.wrapLiterals(decl, false)
		}
	}
	for _, e := range expressions {
		if !p.evaluated[e.slot] {
			return "", p.outOfScope(e, spec.Trace)
		}
	}
	plan, err := json.Marshal(p.plan)
	if err != nil {
		return "", err
	}
	p.insert(file.Name.End(), "; import %sp %q", p.prefix, ProbePath)
	p.insert(importsEnd(file), "; var %st = %[1]sp.Start(%q)", p.prefix, plan)
	return p.edited(), nil
}

// importsEnd returns the place for a variable that is initialised first.
func importsEnd(file *ast.File) token.Pos {
	end := file.Name.End()
	for _, decl := range file.Decls {
		if d, ok := decl.(*ast.GenDecl); ok && d.Tok == token.IMPORT {
			end = d.End()
		}
	}
	return end
}

// A prober collects the insertions for one program. The names that they use
// start with prefix, and end in p for package probe, t for the recorder, f for
// the current frame and r0, r1… for results that had no name.
type prober struct {
	source      string
	file        *token.File
	prefix      string
	fence       string // the file name that stands for the cell, but for none of its lines
	expressions []expression
	evaluated   map[int]bool // the slots that some step evaluates
	scopes
	listed     map[int]int // for a line of the file, its line in the listings
	plan       wire.Plan
	insertions []insertion
}

type insertion struct {
	offset int
	text   string
}

// insert adds text at pos, after whatever has been added there already.
func (p *prober) insert(pos token.Pos, format string, args ...any) {
	p.insertions = append(p.insertions, insertion{p.file.Offset(pos), fmt.Sprintf(format, args...)})
}

func (p *prober) edited() string {
	slices.SortStableFunc(p.insertions, func(a, b insertion) int { return a.offset - b.offset })
	var out strings.Builder
	done := 0
	for _, in := range p.insertions {
		out.WriteString(p.source[done:in.offset])
		out.WriteString(in.text)
		done = in.offset
	}
	out.WriteString(p.source[done:])
	return out.String()
}

func (p *prober) text(from, to token.Pos) string {
	return p.source[p.file.Offset(from):p.file.Offset(to)]
}

func unusedPrefix(text string) string {
	prefix := "_probe_"
	for strings.Contains(text, prefix) {
		prefix += "_"
	}
	return prefix
}

// findFuncs returns the declarations with the given names, in that order.
func findFuncs(file *ast.File, names []string) ([]*ast.FuncDecl, error) {
	var known []string
	decls := map[string]*ast.FuncDecl{}
	for _, decl := range file.Decls {
		if f, ok := decl.(*ast.FuncDecl); ok && f.Body != nil {
			decls[funcName(f)] = f
			known = append(known, funcName(f))
		}
	}
	var found []*ast.FuncDecl
	for _, name := range names {
		decl, ok := decls[name]
		if !ok {
			slices.Sort(known)
			return nil, fmt.Errorf("trace=: the cell reaches no function %q; name one of %s", name, strings.Join(known, ", "))
		}
		if !slices.Contains(found, decl) {
			found = append(found, decl)
		}
	}
	return found, nil
}

// outOfScope explains why no step can evaluate e.
func (p *prober) outOfScope(e expression, traced []string) error {
	where := strings.Join(traced, ", ")
	for _, ref := range e.needs {
		if _, global := p.global(ref.Name); global || len(p.locals[ref.Name]) > 0 {
			continue
		}
		cure := "check its spelling, or trace the function that declares it"
		if ref.qualifies {
			cure = "if it is a package, import it in the lesson"
		}
		return fmt.Errorf("%s=: %q uses %s, which is not in scope in %s; %s", e.attribute, e.source, ref.Name, where, cure)
	}
	return fmt.Errorf("%s=: no line of %s has all the names of %q in scope; use names that are", e.attribute, where, e.source)
}
