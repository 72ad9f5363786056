package notebook

import (
	"go/format"
	"go/token"
	"slices"
	"strings"

	"example.com/boardbook/site/internal/cell/output"
)

// stackLimit gives a program the stack that it has in the book, so that it
// overflows where the lesson says it does.
const stackLimit = `// The book allows a cell 64 MiB of stack; Go's own limit is far higher.
func init() { debug.SetMaxStack(64 << 20) }
`

// Standalone returns a cell as a complete program, for people to read and run.
func (n *Notebook) Standalone(id string) (string, *output.Failure) {
	r, failure := n.recipe(id)
	if failure != nil {
		return "", failure
	}
	if r.cell.whole {
		return r.cell.Code, nil
	}
	d := r.gather()
	w := &writer{scope: d.scope}
	w.WriteString("package main\n\n")
	if r.cell.Expect == output.Panic && !slices.Contains(d.decls, d.scope.names["debug"]) {
		d.decls = append(d.decls, r.cell.parseDecl(chunk{text: `import "runtime/debug"`, kind: token.IMPORT})...)
		d.decls = append(d.decls, r.cell.parseDecl(chunk{text: stackLimit, kind: token.FUNC})...)
		delete(d.scope.names, "debug")
	}
	w.decls(d.decls)
	w.function("main", d.cell, d.statements, nil)
	return tidy(w.String()), nil
}

// tidy formats Go source, unless it has a syntax error.
func tidy(source string) string {
	if formatted, err := format.Source([]byte(source)); err == nil {
		return string(formatted)
	}
	return strings.TrimSpace(source) + "\n"
}
