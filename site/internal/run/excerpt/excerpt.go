// Package excerpt takes declarations out of a package's source, for from=.
package excerpt

import (
	"fmt"
	"go/ast"
	"go/build"
	"go/format"
	"go/parser"
	"go/token"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"example.com/boardbook/site/internal/cell/syntax"
)

// A Package is the declarations of one Go package.
type Package struct {
	Name string // as its package clause gives it

	items   []*item
	byName  map[string]*item // by "Name" or "Type.Method"
	methods map[string][]*item
	inits   []*item
}

// An item is one declaration, or a whole const group.
type item struct {
	text    string // without its doc comment
	refs    []string
	imports []string // those of its file that it uses, as declarations
	methods string   // the type whose methods it brings
	names   []string // what it declares, unless it is a method

	opaque   []string // the imports of its file that may bring names other than their paths suggest
	variable bool
	embedded bool // go:embed fills it
}

// Load parses the package in dir.
func Load(dir string) (*Package, error) {
	context := build.Default
	context.CgoEnabled = false
	found, err := context.ImportDir(dir, 0)
	if err != nil {
		return nil, err
	}
	p := &Package{Name: found.Name, byName: map[string]*item{}, methods: map[string][]*item{}}
	for _, name := range found.GoFiles {
		path := filepath.Join(dir, name)
		data, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		if err := p.addFile(path, strings.ReplaceAll(string(data), "\r\n", "\n")); err != nil {
			return nil, err
		}
	}
	return p, nil
}

func (p *Package) addFile(path, source string) error {
	file, err := parser.ParseFile(token.NewFileSet(), path, source, parser.ParseComments)
	if err != nil {
		return err
	}
	text := func(node ast.Node) string { return source[node.Pos()-file.FileStart : node.End()-file.FileStart] }
	imports := map[string]string{}
	var opaque []string
	for _, spec := range file.Imports {
		name, importPath := syntax.Import(spec)
		if name == "." || (spec.Name == nil && !syntax.IsStandard(importPath)) {
			opaque = append(opaque, "import "+text(spec))
		}
		if name != "_" {
			imports[name] = "import " + text(spec)
		}
	}
	resolved := syntax.Resolve(file)
	add := func(node ast.Node, text string) *item {
		refs := resolved.Refs(node)
		it := &item{text: text, refs: refs.Keys, opaque: opaque}
		for _, name := range refs.Names {
			if declaration, ok := imports[name]; ok {
				it.imports = append(it.imports, declaration)
			} else {
				it.refs = append(it.refs, name)
			}
		}
		p.items = append(p.items, it)
		return it
	}

	for _, decl := range file.Decls {
		switch decl := decl.(type) {
		case *ast.FuncDecl:
			it, name := add(decl, text(decl)), decl.Name.Name
			if receiver := syntax.Receiver(decl); receiver != "" {
				p.methods[receiver] = append(p.methods[receiver], it)
				name = receiver + "." + name
			} else if name == "init" {
				p.inits = append(p.inits, it)
			} else {
				it.names = []string{name}
			}
			p.byName[name] = it
		case *ast.GenDecl:
			var it *item
			if decl.Tok == token.CONST {
				it = add(decl, text(decl))
			}
			for _, spec := range decl.Specs {
				if decl.Tok == token.VAR || decl.Tok == token.TYPE {
					it = add(spec, ungroup(decl, text(spec)))
				}
				if value, ok := spec.(*ast.ValueSpec); ok && decl.Tok == token.VAR {
					it.variable, it.embedded = true, embeds(decl.Doc) || embeds(value.Doc)
				}
				for _, ident := range syntax.Declared(spec) {
					p.byName[ident.Name], it.names = it, append(it.names, ident.Name)
					if decl.Tok == token.TYPE {
						it.methods = ident.Name
					}
				}
			}
		}
	}
	delete(p.byName, "_")
	return nil
}

func embeds(doc *ast.CommentGroup) bool {
	return doc != nil && slices.ContainsFunc(doc.List, func(c *ast.Comment) bool { return strings.HasPrefix(c.Text, "//go:embed ") })
}

// ungroup writes one specification as a declaration of its own.
func ungroup(decl *ast.GenDecl, spec string) string {
	text := decl.Tok.String() + " " + spec
	if decl.Lparen.IsValid() {
		if formatted, err := format.Source([]byte(text)); err == nil {
			return strings.TrimSpace(string(formatted))
		}
	}
	return text
}

// Names returns what can be taken from the package, as "Name" or "Type.Method".
func (p *Package) Names() []string { return slices.Sorted(maps.Keys(p.byName)) }

// Exports returns the names that a dot import of the package brings.
func (p *Package) Exports() []string {
	return slices.DeleteFunc(p.Names(), func(name string) bool { return !token.IsExported(name) || strings.Contains(name, ".") })
}

// Has reports whether name is one of the package's Names.
func (p *Package) Has(name string) bool { return p.byName[name] != nil }

// A Ref names a declaration that its package has.
type Ref struct {
	Package *Package
	Name    string
}

// Take returns the source of the declarations, in the order given, and as
// support the imports and the other declarations that they reach. It
// refuses code whose copy would quietly do something else.
func Take(refs []Ref) (shown, support string, err error) {
	var items []*item
	reached := map[*item]bool{}
	var packages []*Package
	for _, ref := range refs {
		if it := ref.Package.byName[ref.Name]; !slices.Contains(items, it) {
			items = append(items, it)
			ref.Package.reach(it, reached)
		}
		if !slices.Contains(packages, ref.Package) {
			packages = append(packages, ref.Package)
		}
	}

	var imports, unshown []string
	owners := map[string]*Package{}
	for _, p := range packages {
		p.reachInits(reached)
		for _, it := range p.items {
			if !reached[it] {
				continue
			}
			if err := p.claim(it, owners); err != nil {
				return "", "", err
			}
			imports = append(imports, p.importsOf(it)...)
			if !slices.Contains(items, it) {
				unshown = append(unshown, it.text)
			}
		}
	}
	slices.Sort(imports)
	return join(items), strings.Join(append(slices.Compact(imports), unshown...), "\n"), nil
}

// claim notes that the item's names are taken, or says why it cannot be copied.
func (p *Package) claim(it *item, owners map[string]*Package) error {
	if it.embedded {
		return fmt.Errorf("the code needs %s.%s, which go:embed fills and a copy would leave empty; import the package and call it instead",
			p.Name, it.names[0])
	}
	for _, name := range it.names {
		if other := owners[name]; other != nil && name != "_" && other.byName[name].text != it.text {
			return fmt.Errorf("the code needs both %s.%s and %s.%[2]s, and a lesson has room for one %[2]s; rename one of them",
				other.Name, name, p.Name)
		}
		owners[name] = p
	}
	return nil
}

// importsOf returns the import declarations that an item may need.
func (p *Package) importsOf(it *item) []string {
	if slices.ContainsFunc(it.refs, func(name string) bool { return !p.Has(name) && !syntax.IsPredeclared(name) }) {
		return slices.Concat(it.imports, it.opaque)
	}
	return it.imports
}

// reachInits adds each init function that reaches one of the variables
// reached so far, since it may be what fills that variable.
func (p *Package) reachInits(reached map[*item]bool) {
	for before := -1; before != len(reached); {
		before = len(reached)
		for _, init := range p.inits {
			its := map[*item]bool{}
			p.reach(init, its)
			for it := range its {
				if it.variable && reached[it] {
					p.reach(init, reached)
				}
			}
		}
	}
}

func (p *Package) reach(it *item, reached map[*item]bool) {
	if it == nil || reached[it] {
		return
	}
	reached[it] = true
	for _, name := range it.refs {
		p.reach(p.byName[name], reached)
	}
	for _, method := range p.methods[it.methods] {
		p.reach(method, reached)
	}
}

// join puts a blank line between declarations, except short ones of one kind.
func join(items []*item) string {
	var b strings.Builder
	previous := ""
	for _, it := range items {
		keyword, _, _ := strings.Cut(it.text, " ")
		if keyword == "func" || strings.Contains(it.text, "\n") {
			keyword = ""
		}
		if b.Len() > 0 && (keyword == "" || keyword != previous) {
			b.WriteByte('\n')
		}
		fmt.Fprintln(&b, it.text)
		previous = keyword
	}
	return strings.TrimSuffix(b.String(), "\n")
}
