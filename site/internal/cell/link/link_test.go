package link

import (
	"go/parser"
	"go/token"
	"slices"
	"testing"
)

// What joined programs do is tested in packages runner and module, by running them.

const clause = "package main\n"

func TestState(t *testing.T) {
	const lesson = "var calls int\n"
	terms := Terms{Asked: []string{"f"}, Given: Digests(File{Source: clause + lesson})}
	p, err := Join(terms, File{Source: clause + "func main() { f() }"}, File{Source: clause + lesson + `
var done, fixed = false, []int{1}
var seen = map[int]bool{}
func f() { calls++; done = true; seen[fixed[0]] = true }`})
	if want := []string{"done", "seen"}; err != nil || !slices.Equal(p.State, want) {
		t.Errorf("got %v (%v), want %v", p.State, err, want)
	}
}

// FuzzJoin checks that files which parse give a program which parses.
func FuzzJoin(f *testing.F) {
	f.Add("import \"fmt\"\ntype T struct{ a int }\nfunc (T) M() {}\nfunc main() { fmt.Println(f(T{a: max(1, 2)})) }",
		"import . \"os\"\nconst (max = iota; fmt)\nvar a, _ = map[int]int{max: 1}, 2\nfunc (t *T) M() {}\nfunc init() {}\nfunc f(T) int")
	f.Add("func () f() {}\nconst ()\nvar _ int", "type A[K any] B\ntype B A[int]\nvar x = []*B{{x: 1}}")
	f.Add("type T int\nvar v T\nfunc main() { f(v) }", "type T int\nvar v T\nfunc (T) String() string\nfunc f(a, _ T, c ...*T) (x, y T)")
	f.Fuzz(func(t *testing.T, check, answer string) {
		p, err := Join(Terms{Asked: []string{"f"}}, File{"check.go", clause + check}, File{"answer.go", clause + answer})
		if err != nil {
			return
		}
		if _, err := parser.ParseFile(token.NewFileSet(), "", p.Source, 0); err != nil {
			t.Errorf("%v:\n%s", err, p.Source)
		}
	})
}
