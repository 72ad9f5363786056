package trace

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"slices"
	"strings"
	"testing"

	"example.com/boardbook/site/internal/cell/trace/wire"
)

func TestSplitWatches(t *testing.T) {
	got := splitWatches(` i, 남은 칸: rest[1:], f(a, b),, flag.rows : T{X: 1, Y: 2}, "a,b:c", `)
	want := []wire.Watch{
		{Expr: "i"}, {Label: "남은 칸", Expr: "rest[1:]"}, {Expr: "f(a, b)"},
		{Label: "flag.rows", Expr: "T{X: 1, Y: 2}"}, {Expr: `"a,b:c"`},
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestExpressions(t *testing.T) {
	got, err := Expressions(Spec{Trace: []string{"f"}, Watch: "a, next: b // why", Board: "c", Found: " d "})
	if want := []string{"c", "d", "a", "b"}; err != nil || !slices.Equal(got, want) {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
}

func TestInstrumentExplainsWhatIsWrong(t *testing.T) {
	const source = `package main
		func f(a int) { for i := range a { _ = i }; for j := range a { _ = j } }
		func (T[K]) m() {}
		func main() {}`
	f := []string{"f"}
	for want, spec := range map[string]Spec{
		`the cell has no statements`:                             {Trace: []string{"main"}},
		`a player needs trace=`:                                  {Watch: "a"},
		`reaches no function "m"; name one of T.m, f, main`:      {Trace: []string{"m"}},
		`watch=: "a +" is not a Go expression`:                   {Trace: f, Watch: "a +"},
		`watch=: "" is not a Go expression`:                      {Trace: f, Watch: "label:"},
		`found=: "a == k" uses k, which is not in scope in f`:    {Trace: f, Found: "a == k"},
		`uses board, which is not in scope in f; if it is a pac`: {Trace: f, Board: "board.Queens(a, nil)"},
		`no line of f has all the names of "i+j" in scope`:       {Trace: f, Watch: "i+j"},
		`focus= marks a square of the board; add board=`:         {Trace: f, Focus: "a"},
		`steps=50001 is out of range`:                            {Trace: f, Steps: 50001},
	} {
		if _, err := Instrument(source, spec); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got the error %v, want %q", err, want)
		}
	}
}

func TestErrorsKeepTheirPlaces(t *testing.T) {
	probed, err := Instrument("package main\n//line a.cell:5\nfunc f(n int) {\nn++\n_ = unknown\n}\n//line b.cell:1\nfunc main() { f(1) }",
		Spec{Trace: []string{"f"}, Watch: "n.Wrong"})
	if err != nil {
		t.Fatal(err)
	}
	fset := token.NewFileSet()
	file, _ := parser.ParseFile(fset, "main.go", probed, parser.SkipObjectResolution)
	var got []string
	config := types.Config{Importer: probeOnly{}, Error: func(err error) { got = append(got, err.Error()) }}
	_, _ = config.Check("main", fset, []*ast.File{file}, nil)
	slices.Sort(got)
	want := []string{"a.cell:7: undefined: unknown", "b.unshown:1: n.Wrong undefined (type int has no field or method Wrong)"}
	if got = slices.Compact(got); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

// probeAPI is as much of package probe as inserted code uses.
const probeAPI = `package probe
type (Any = any; Expressions []func() Any; Recorder struct{}; Frame struct{})
func Start(string) *Recorder
func (*Recorder) Enter(int, ...any) *Frame
func (*Recorder) Resume(*Frame, int, ...any) *Frame
func (*Frame) Step(int, Expressions) bool
func (*Frame) Leave(...any)
func Made[F any](maker any, literal int, fn F, captured ...any) F { return fn }`

type probeOnly struct{}

func (probeOnly) Import(path string) (*types.Package, error) {
	if path != ProbePath {
		return nil, fmt.Errorf("cannot import %s", path)
	}
	pkg, _, err := typeCheck(probeAPI)
	return pkg, err
}

func typeCheck(source string) (*types.Package, *ast.File, error) {
	fset := token.NewFileSet()
	file, err := parser.ParseFile(fset, "main.go", source, parser.SkipObjectResolution)
	if err != nil {
		return nil, nil, err
	}
	pkg, err := (&types.Config{Importer: probeOnly{}}).Check(file.Name.Name, fset, []*ast.File{file}, nil)
	return pkg, file, err
}

// FuzzInstrument checks that a program that compiles still does with probes in
// all its functions, and has as many lines.
func FuzzInstrument(f *testing.F) {
	awkward := readExample(f, "testdata/awkward.txtar").source
	f.Add(strings.NewReplacer("import (\n\t\"fmt\"\n\t\"unsafe\"\n)", "func show(...any) {}",
		"fmt.Println", "show", "unsafe.Sizeof(func() {})", "8").Replace(awkward), "x")
	for _, name := range []string{"recursion", "statements", "continuations"} {
		f.Add(readExample(f, "testdata/steps/"+name+".txtar").source, "k: n, xs[0]")
	}
	f.Fuzz(func(t *testing.T, source, watch string) {
		_, file, err := typeCheck(source)
		if err != nil {
			_, _ = Instrument(source, Spec{Trace: []string{"main"}, Watch: watch}) // It must not panic.
			return
		}
		var spec Spec
		for _, decl := range file.Decls {
			if d, ok := decl.(*ast.FuncDecl); ok && d.Body != nil {
				spec.Trace = append(spec.Trace, funcName(d))
			}
		}
		if spec.Trace == nil {
			return
		}
		spec.Watch = watch
		_, _ = Instrument(source, spec)
		spec.Watch = "0"
		probed, err := Instrument(source, spec)
		if err != nil && strings.Contains(err.Error(), "no statements") {
			return
		}
		if err == nil {
			_, _, err = typeCheck(probed)
		}
		if err != nil || strings.Count(probed, "\n") != strings.Count(source, "\n") {
			t.Fatalf("%v in\n%s", err, probed)
		}
	})
}
