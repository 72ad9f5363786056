package notebook

import (
	"go/token"
	"maps"
	"slices"
	"strings"

	"example.com/boardbook/site/internal/cell/output"
)

// A Step is a cell, rewritten for a kernel such as GoNB that remembers every
// declaration it is given and compiles them all each time.
type Step struct {
	// Forget lists what the kernel must drop first, as "Name" or
	// "Type.Method": declarations that might not compile with this cell's.
	Forget []string
	// Code is the cell's declarations, those that it needs and the kernel
	// lacks, and its statements as func main.
	Code string
}

// memory is what the kernel remembers, by the keys of [Step.Forget].
type memory map[string]*decl

func (d *decl) keys() []string {
	var keys []string
	for _, n := range d.names {
		if d.receiver != "" {
			keys = append(keys, d.receiver+"."+n.text)
		} else if n.text != "_" && n.text != "." {
			keys = append(keys, n.text)
		}
	}
	return keys
}

func (m memory) has(d *decl) bool {
	keys := d.keys()
	return len(keys) > 0 && !slices.ContainsFunc(keys, func(key string) bool { return m[key] == nil || m[key].text != d.text })
}

// Steps returns, by id, the cells for which run is true, as a kernel must be
// given them to behave as the lesson does when it runs them in order.
func (n *Notebook) Steps(run func(Cell) bool) map[string]Step {
	steps := map[string]Step{}
	kernel := memory{}
	for _, cell := range n.cells {
		r, failure := n.recipe(cell.ID)
		if failure != nil || !cell.Runs() || !run(cell.Cell) {
			continue
		}
		needed := r.gather().decls
		given := slices.DeleteFunc(slices.Clone(needed), func(d *decl) bool {
			return (d.cell != cell || d.unshown) && kernel.has(d)
		})
		step := Step{Code: stepCode(r, given)}
		if cell.compiles() { // otherwise the kernel keeps nothing of it
			step.Forget = kernel.update(given, needed)
		}
		steps[cell.ID] = step
	}
	return steps
}

// update gives the kernel new declarations, and returns the keys of the old
// ones that are not needed now and that depend on something replaced.
func (m memory) update(given, needed []*decl) (forget []string) {
	changed := map[string]bool{}
	for _, d := range given {
		replaces := !m.has(d)
		for _, key := range d.keys() {
			if changed[key] = replaces && m[key] != nil; changed[key] && m[key].kind != d.kind {
				forget = append(forget, key) // the kernel keeps each kind apart
			}
			m[key] = d
		}
	}
	wanted := map[string]bool{}
	for _, d := range needed {
		for _, key := range d.keys() {
			wanted[key] = true
		}
	}
	for again := true; again; {
		again = false
		for _, key := range slices.Sorted(maps.Keys(m)) {
			d := m[key]
			outdated := key == "init" || slices.ContainsFunc(d.refs.Names, func(name string) bool { return changed[name] })
			if outdated && !wanted[key] {
				delete(m, key)
				forget, changed[key], again = append(forget, key), true, true
				changed[d.receiver] = d.receiver != "" // its callers name only the type
			}
		}
	}
	return forget
}

func stepCode(r recipe, decls []*decl) string {
	statements := r.statements
	if r.cell.Expect == output.Panic {
		decls = append(decls, r.cell.parseDecl(chunk{text: `import "runtime/debug"`, kind: token.IMPORT})...)
		statements = append([]chunk{{text: "debug.SetMaxStack(64 << 20) // the book's limit"}}, statements...)
	}
	if r.cell.Input != "" {
		if !slices.ContainsFunc(decls, func(d *decl) bool { return d.path == "os" && d.names[0].text == "os" }) {
			decls = append(decls, r.cell.parseDecl(chunk{text: `import "os"`, kind: token.IMPORT})...)
			delete(r.scope.names, "os") // an earlier cell's import must not hide this one
		}
		statements = append([]chunk{{text: Feed(r.cell.Input)}}, statements...)
	}
	w := &writer{scope: r.scope}
	w.decls(decls)
	// Even an empty main is written: the one that GoNB would supply calls
	// flag.Parse, and a lesson may have a flag of its own.
	w.function("main", r.cell, statements, nil)
	return strings.TrimSpace(tidy(w.String()))
}
