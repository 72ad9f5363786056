package notebook

import (
	"fmt"
	"go/ast"
	"go/token"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/boardbook/site/internal/cell/syntax"
)

// This file has what must be done differently because of how GoNB reads a cell.

// commandLine matches the start of a line that GoNB obeys or drops, even inside a string.
var commandLine = regexp.MustCompile(`(?m)^(?:[!%]|package|[ \t]*//gonb:)`)

// withoutCommands returns the same Go, with no line that GoNB would take for its own.
func withoutCommands(code string) string {
	code = syntax.Replace(code, token.STRING, func(literal string) string {
		if value, err := strconv.Unquote(literal); err == nil && commandLine.MatchString(literal) {
			return strconv.Quote(value)
		}
		return literal
	})
	return commandLine.ReplaceAllStringFunc(code, func(start string) string {
		return " " + strings.Replace(start, "//", "// ", 1)
	})
}

// kernelName returns what the kernel is to call one of d's names. It keeps a
// group whole and files it by its names, so each must be different, even one
// that is blank or has been declared again.
func (s *scope) kernelName(d *decl, n name) string {
	if len(d.names) > 1 && (n.text == "_" || !s.current(d, n.text)) {
		return fmt.Sprintf("_%d_%d_%d", d.cell.index, d.order, n.offset)
	}
	return n.text
}

// kernelReceiver returns the receiver under which GoNB files a method. It has
// one name for every generic type, unless the receiver is a pointer.
func (d *decl) kernelReceiver() string {
	file, _ := parseFile(d.text)
	switch receiver := file.Decls[0].(*ast.FuncDecl).Recv.List[0].Type.(type) {
	case *ast.Ident:
		return receiver.Name
	case *ast.StarExpr:
		return d.text[offset(receiver.X.Pos()):offset(receiver.X.End())]
	}
	return "unknown"
}

// confusedMethods returns the lesson's methods that GoNB would file under one key, although their types differ.
func (n *Notebook) confusedMethods() map[*decl]bool {
	byKey := map[string][]*decl{}
	for _, cell := range n.cells {
		for _, d := range slices.Concat(cell.support, cell.decls) {
			if d.receiver != "" {
				key := d.kernelReceiver() + "~" + d.names[0].text
				byKey[key] = append(byKey[key], d)
			}
		}
	}
	confused := map[*decl]bool{}
	for _, methods := range byKey {
		for _, d := range methods {
			confused[d] = slices.ContainsFunc(methods, func(other *decl) bool { return other.receiver != d.receiver })
		}
	}
	return confused
}

// fileOf returns a Go file with these methods and the imports that they use.
func fileOf(methods []*decl, s *scope) string {
	var imports []*decl
	for _, d := range methods {
		for _, name := range d.refs.Names {
			if used := s.names[name]; used != nil && used.isImport() && !slices.Contains(imports, used) {
				imports = append(imports, used)
			}
		}
	}
	w := &writer{scope: s}
	w.decls(append(imports, methods...))
	return strings.TrimSpace("package main\n\n" + tidy(w.String()))
}
