package notebook

import (
	"go/token"
	"slices"
	"strings"
	"testing"

	"example.com/boardbook/site/internal/cell/output"
)

// What assembled programs do is tested in package runner, by running them.

var lesson = []Cell{
	{ID: "threat", Code: "import \"fmt\"\nimport \"os\"\n\n// threat is asked twice.\nfunc threat() int { return 1 }"},
	{ID: "safe", Code: "func safe() bool { return threat() < limit }", Support: "const limit = 2\nvar unused int"},
	{ID: "other", Code: "func other() {}"},
	{ID: "use", Code: "other := safe()\nfmt.Println(other)", Values: []Value{{Expr: "other"}}},
	{ID: "deep", Code: "panic(1)", Expect: output.Panic},
}

func TestStandalone(t *testing.T) {
	const want = `package main

import "fmt"

// threat is asked twice.
func threat() int { return 1 }

const limit = 2

func safe() bool { return threat() < limit }

func main() {
	other := safe()
	fmt.Println(other)
}
`
	if got, _ := New(lesson).Standalone("use"); got != want {
		t.Errorf("got:\n%s\nwant:\n%s", got, want)
	}
	if got, _ := New(lesson).Standalone("deep"); !strings.Contains(got, `"runtime/debug"`) || !strings.Contains(got, "SetMaxStack") {
		t.Errorf("a cell that may overflow has no stack limit:\n%s", got)
	}
}

func TestWithoutLinesKeepsStrings(t *testing.T) {
	const text = "`\n//line a:1\n`"
	program, _ := New([]Cell{{ID: "a", Code: "println(" + text + ")"}}).Program("a")
	if got := program.WithoutLines(); !strings.Contains(got, text) || strings.Contains(got, "a.cell") {
		t.Errorf("got:\n%s", got)
	}
}

// FuzzAssemble checks that no code makes the assembler panic, that splitting
// loses no token, and that code which parses gives a program which parses.
func FuzzAssemble(f *testing.F) {
	for _, cell := range lesson {
		f.Add(lesson[0].Code, cell.Code)
	}
	f.Add("var (a, b = 1, 2; c = a)\nconst (d = iota; e)", "var a, d int\nfunc() { _ = b + c + e }()")
	f.Add("type T[K any] struct{}\nfunc (t *T[K]) M() {}", "func main() { var t T[int]; t.M() }")
	f.Add("func open() {", "package main\nimport . \"fmt\"\nfunc main() { Println(`\n`) }")
	f.Fuzz(func(t *testing.T, first, second string) {
		n := New([]Cell{{ID: "a", Code: first}, {ID: "b", Code: second, Mode: Exercise}, {ID: "c", Code: first, CheckOf: "b"}})
		program, failure := n.Program("b")
		n.Values("b")
		n.Check("b")
		n.Standalone("b")
		n.CheckFiles("b")
		n.CompileFailure(second)
		n.Crash(second)
		New([]Cell{{ID: "a", Code: first, Mode: Hide}, Cell{ID: "b", Mode: Exercise}.Edited(second)}).Program("b")

		if !parses(filePrefix+first) || strings.Contains(first+second, "line ") {
			return
		}
		if got, want := joinChunks(split(first)), first; !slices.Equal(keywords(got), keywords(want)) {
			t.Errorf("splitting %q gave %q", want, got)
		}
		if failure == nil && parses(filePrefix+second) && !parses(program.Source) {
			t.Errorf("the program does not parse:\n%s", program.Source)
		}
	})
}

func keywords(code string) []token.Token {
	var toks []token.Token
	for _, l := range scan(code) {
		if l.Kind != token.SEMICOLON {
			toks = append(toks, l.Kind)
		}
	}
	return toks
}
