package release_test

import (
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"example.com/boardbook/site/internal/browsertest"
)

func TestAPI(t *testing.T) {
	pinned := pins(t, "api.txt")
	var packages []string
	for _, line := range pinned {
		path, _, _ := strings.Cut(line, " ")
		packages = append(packages, path)
	}
	today := exported(t, browsertest.ModuleRoot(t), slices.Compact(packages))
	for _, line := range pinned {
		if !slices.Contains(today, line) {
			t.Errorf("released, but now gone or changed: %s", line)
		}
	}
}

// exported returns a line for each thing in the packages that a caller can depend on.
func exported(t *testing.T, module string, packages []string) []string {
	t.Helper()
	list := exec.Command("go", append([]string{"list", "-export", "-f", "{{.ImportPath}} {{.Export}}"}, packages...)...)
	list.Dir, list.Stderr = module, os.Stderr
	out, err := list.Output()
	if err != nil {
		t.Fatalf("go list: %v", err)
	}
	archives := map[string]string{}
	for line := range strings.Lines(string(out)) {
		path, archive, _ := strings.Cut(strings.TrimSpace(line), " ")
		archives[path] = archive
	}
	compiled := importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) {
		return os.Open(archives[path])
	})

	var lines []string
	for _, path := range packages {
		pkg, err := compiled.Import(path)
		if err != nil {
			t.Fatal(err)
		}
		for _, name := range pkg.Scope().Names() {
			if token.IsExported(name) {
				for _, feature := range features(pkg.Scope().Lookup(name)) {
					lines = append(lines, path+" "+name+feature)
				}
			}
		}
	}
	return lines
}

// features gives each field and method a line of its own, so that more can be
// added. An interface that others can implement is one line, as a new method would break them.
func features(object types.Object) []string {
	switch object := object.(type) {
	case *types.Const:
		return []string{fmt.Sprintf(" const %s = %s", spell(object.Type()), object.Val().ExactString())}
	case *types.Var:
		return []string{" var " + spell(object.Type())}
	case *types.Func:
		return []string{" " + spell(object.Type())}
	}

	typ := object.Type()
	found := []string{" type " + spell(typ.Underlying())}
	if fields, ok := typ.Underlying().(*types.Struct); ok {
		found = []string{" type struct"}
		if types.Comparable(typ) {
			found = append(found, " comparable")
		}
		for field := range fields.Fields() {
			if field.Exported() {
				found = append(found, fmt.Sprintf(".%s field %s", field.Name(), spell(field.Type())))
			}
		}
	}
	if methods, ok := typ.Underlying().(*types.Interface); ok {
		for method := range methods.Methods() {
			if !method.Exported() {
				found = []string{" type interface"}
			}
		}
	}
	for i, receiver := range []types.Type{typ, types.NewPointer(typ)} {
		for method := range types.NewMethodSet(receiver).Methods() {
			if method.Obj().Exported() {
				found = append(found, fmt.Sprintf(".%s on %s %s", method.Obj().Name(), []string{"value", "pointer"}[i], spell(method.Type())))
			}
		}
	}
	return found
}

// spell writes a type, without the names of parameters, which may change.
func spell(typ types.Type) string {
	return types.TypeString(unnamed(typ), (*types.Package).Name)
}

func unnamed(typ types.Type) types.Type {
	signature, ok := typ.(*types.Signature)
	if !ok || signature.TypeParams() != nil {
		return typ
	}
	strip := func(tuple *types.Tuple) *types.Tuple {
		var vars []*types.Var
		for v := range tuple.Variables() {
			vars = append(vars, types.NewParam(token.NoPos, nil, "", unnamed(v.Type())))
		}
		return types.NewTuple(vars...)
	}
	return types.NewSignatureType(nil, nil, nil, strip(signature.Params()), strip(signature.Results()), signature.Variadic())
}
