package link

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/parser"
	"go/scanner"
	"go/token"
	"hash/fnv"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// A side is the answer or the check.
type side struct {
	units    []*unit
	declared map[string]*unit

	used     map[string]bool // the names that it takes from the package's scope or beyond
	changed  map[string]bool // those of them that it may write to
	selected map[string]bool // the fields and methods that it names or declares
	fields   map[string]bool // those of them that a struct or an interface lists
	embedded map[string]bool // the types that are fields too
	asserted map[string]bool // the types that it looks for in an interface
	doubtful map[string]bool // the names of which syntax cannot find every use

	dropped          map[string]bool   // the names whose declaration is the other side's
	renamed, members map[string]string // new spellings
	through          map[string]string // the pointers by which it reaches the other side's variables
}

// A unit is a function, a method, an import, a const group, or one var or type.
type unit struct {
	side       *side
	keyword    token.Token
	text       string // without the keyword, if it is an import, a var or a type
	at         token.Position
	directives string
	names      []string
	words      []word
	digest     string
	function   *ast.FuncDecl
	receiver   string
	dynamic    bool   // an interface type is written out in its surface
	alias      string // of an import
	always     bool   // it matters though no name refers to it
}

// A word is an identifier in a unit's text that is not local.
type word struct {
	text   string
	offset int
	role   role
}

type role int

const (
	declaration role = iota
	reference
	member // a field or a method
	key    // of a literal that is a struct's, as far as its syntax tells
)

func parse(files ...File) (*side, error) {
	s := &side{
		declared: map[string]*unit{}, renamed: map[string]string{}, members: map[string]string{}, dropped: map[string]bool{},
		used: map[string]bool{}, changed: map[string]bool{}, selected: map[string]bool{}, embedded: map[string]bool{},
		fields: map[string]bool{}, asserted: map[string]bool{}, doubtful: map[string]bool{}, through: map[string]string{},
	}
	for _, file := range files {
		positions := token.NewFileSet()
		tree, err := parser.ParseFile(positions, file.Name, file.Source, parser.ParseComments)
		if err != nil {
			return nil, err
		}
		r := reader{s, file.Source, positions, tree, map[*ast.Ident]bool{}}
		for _, ident := range tree.Unresolved { //nolint:staticcheck // see isOuter
			r.unresolved[ident] = true
		}
		for _, decl := range tree.Decls {
			r.decl(decl)
		}
		for _, u := range s.units {
			// A package need not be named after its path, and then its use cannot be seen.
			named := slices.ContainsFunc(tree.Unresolved, func(ident *ast.Ident) bool { return ident.Name == u.names[0] }) //nolint:staticcheck // see isOuter
			u.always = u.always || (u.keyword == token.IMPORT && u.alias == "" && !named && !s.used[u.names[0]])
		}
	}
	return s, nil
}

// A reader adds one file to a side.
type reader struct {
	*side
	source     string
	positions  *token.FileSet
	tree       *ast.File
	unresolved map[*ast.Ident]bool
}

func (r reader) decl(decl ast.Decl) {
	switch decl := decl.(type) {
	case *ast.FuncDecl:
		u := r.unit(token.FUNC, decl, decl.Doc, decl.Name)
		if u.function = decl; decl.Recv != nil {
			if ident := receiver(decl); ident != nil {
				u.receiver, u.names, u.always = ident.Name, []string{ident.Name + "." + decl.Name.Name}, false
			}
			r.selected[decl.Name.Name] = true
			u.words[slices.IndexFunc(u.words, func(w word) bool { return w.role == declaration })].role = member
		}
		r.add(u)
	case *ast.GenDecl:
		var constants []*ast.Ident
		for _, spec := range decl.Specs {
			switch spec := spec.(type) {
			case *ast.ImportSpec:
				r.imports(spec)
			case *ast.TypeSpec:
				r.add(r.unit(token.TYPE, spec, nil, spec.Name))
			case *ast.ValueSpec:
				if decl.Tok == token.CONST {
					constants = append(constants, spec.Names...)
				} else {
					r.add(r.unit(token.VAR, spec, cmp.Or(spec.Doc, decl.Doc), spec.Names...))
				}
			}
		}
		if constants != nil {
			r.add(r.unit(token.CONST, decl, nil, constants...))
		}
	}
}

func (s *side) add(u *unit) {
	s.units = append(s.units, u)
	for _, name := range u.names {
		s.declared[name] = u
	}
	for _, w := range u.words {
		s.used[w.text] = s.used[w.text] || w.role == reference
	}
}

var versionSuffix = regexp.MustCompile(`[/.]v[0-9]+$`)

func (r reader) imports(spec *ast.ImportSpec) {
	importPath, _ := strconv.Unquote(spec.Path.Value)
	u := &unit{side: r.side, keyword: token.IMPORT, text: spec.Path.Value, at: r.positions.Position(spec.Pos()), digest: importPath}
	name := strings.TrimPrefix(path.Base(versionSuffix.ReplaceAllString(importPath, "")), "go-")
	if spec.Name != nil {
		name, u.alias = spec.Name.Name, spec.Name.Name
	}
	if u.always = name == "_"; u.always || name == "." {
		name += " " + importPath
	}
	u.names = []string{name}
	if twin := r.declared[name]; twin == nil || twin.digest != u.digest { // each file has its own imports
		r.add(u)
	}
}

func (r reader) unit(keyword token.Token, node ast.Node, doc *ast.CommentGroup, names ...*ast.Ident) *unit {
	u := &unit{side: r.side, keyword: keyword, at: r.positions.Position(node.Pos())}
	u.text = r.source[u.at.Offset:min(r.positions.Position(node.End()).Offset, len(r.source))]
	for _, comment := range cmp.Or(doc, new(ast.CommentGroup)).List {
		if strings.HasPrefix(comment.Text, "//go:") {
			u.directives += comment.Text + "\n"
		}
	}
	roles := r.roles(node)
	for _, name := range names {
		roles[name] = declaration
	}
	for ident, role := range roles {
		u.words = append(u.words, word{ident.Name, int(ident.Pos() - node.Pos()), role})
	}
	slices.SortFunc(u.words, func(a, b word) int { return a.offset - b.offset })
	u.digest = hash(keyword.String() + u.tokens())
	if function, ok := node.(*ast.FuncDecl); ok {
		node = function.Type
	}
	for node := range ast.Preorder(node) {
		_, isInterface := node.(*ast.InterfaceType)
		u.dynamic = u.dynamic || isInterface
	}
	for _, ident := range names {
		name := ident.Name
		if name == "_" || name == "init" {
			// There may be many of these, which only their text tells apart.
			name, u.always = name+" "+u.digest, len(names) == 1
		}
		u.names = append(u.names, name)
	}
	return u
}

// tokens returns the unit's text without what gofmt may change, and without the names that it declares.
func (u *unit) tokens() string {
	file := token.NewFileSet().AddFile("", -1, len(u.text))
	var s scanner.Scanner
	s.Init(file, []byte(u.text), nil, 0)
	var b strings.Builder
	for pos, tok, text := s.Scan(); tok != token.EOF; pos, tok, text = s.Scan() {
		if tok != token.SEMICOLON && !slices.Contains(u.words, word{text, file.Offset(pos), declaration}) {
			b.WriteString(" " + cmp.Or(text, tok.String()))
		}
	}
	return b.String()
}

func hash(text string) string {
	h := fnv.New64a()
	h.Write([]byte(text))
	return strconv.FormatUint(h.Sum64(), 36)
}

func (u *unit) digestOf(name string) string {
	return u.digest + "/" + strconv.Itoa(slices.Index(u.names, name))
}

func (u *unit) isDropped() bool {
	return !slices.ContainsFunc(u.names, func(name string) bool { return !u.side.dropped[name] })
}

// uses reports whether the words refer to any of the names.
func uses(words []word, names map[string]bool) bool {
	return slices.ContainsFunc(words, func(w word) bool { return w.role == reference && names[w.text] })
}

// mayMean reports whether a name that the side does not declare is in its scope, and matters there.
func (s *side) mayMean(name string) bool {
	return s.used[name] || token.IsExported(name) && slices.ContainsFunc(s.units, func(u *unit) bool { return u.alias == "." })
}

func (s *side) spell(name string) string { return cmp.Or(s.renamed[name], name) }

// write writes the unit in its new spelling, under a directive that keeps its place.
func (u *unit) write(b *strings.Builder) {
	fmt.Fprintf(b, "%s//line %s:%d\n", u.directives, u.at.Filename, u.at.Line)
	switch u.keyword {
	case token.IMPORT:
		b.WriteString("import " + cmp.Or(u.side.renamed[u.names[0]], u.alias) + " ")
	case token.VAR, token.TYPE:
		b.WriteString(u.keyword.String() + " ")
	default:
	}
	b.WriteString(u.respell(0, len(u.text), func(w word) string {
		switch {
		case w.role == member, w.role == key:
			return cmp.Or(u.side.members[w.text], w.text)
		case w.role == declaration && u.side.dropped[w.text]:
			return "_"
		case w.role == reference && u.side.through[w.text] != "":
			return "(*" + u.side.through[w.text] + ")"
		}
		return u.side.spell(w.text)
	}) + "\n\n")
}

// respell returns a part of the unit's text, with each word as spell has it.
func (u *unit) respell(from, to int, spell func(word) string) string {
	var b strings.Builder
	for _, w := range u.words {
		if from <= w.offset && w.offset < to {
			b.WriteString(u.text[from:w.offset] + spell(w))
			from = w.offset + len(w.text)
		}
	}
	return b.String() + u.text[from:to]
}
