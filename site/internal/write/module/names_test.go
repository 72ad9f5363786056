package module_test

import (
	"fmt"
	"go/token"
	"go/types"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"example.com/boardbook/site/internal/cell/notebook"
	"example.com/boardbook/site/internal/cell/output"
	"example.com/boardbook/site/internal/edition"
	"example.com/boardbook/site/internal/read/lesson"
	"example.com/boardbook/site/internal/run/runner"
	. "example.com/boardbook/site/internal/write/module"
)

// In each role, NAME is declared, and then an expression is true if it has kept
// its meaning. They need no name of Go's but int.
var (
	packageRoles = [][2]string{
		{"func NAME() int { return 7 }", "NAME() == 7"},
		{"func NAME[T_ ~int](n_ T_) T_ { return n_ }", "NAME(7) == 7"},
		{"var NAME = 7", "NAME == 7"},
		{"const NAME = 7", "(map[int]int{NAME: 1})[7] == 1"},
		{`const NAME = "7"`, `(url_.Values{NAME: {"x"}}).Get("7") == "x"`},
		{"type NAME int\nfunc (n_ NAME) m_() int { return int(n_) }", "NAME(7).m_() == 7"},
		{"type NAME int\ntype with_NAME struct{ NAME }", "(with_NAME{NAME: 7}).NAME == 7"},
		{`import NAME "strings"`, `NAME.Count("aa", "a") == 2`},
	}
	memberRoles = [][2]string{
		{"type own_NAME struct{ NAME int }", "(own_NAME{NAME: 7}).NAME == 7"},
		{"type own_NAME int\nfunc (own_NAME) NAME() int { return 7 }", "interface{ NAME() int }(own_NAME(0)).NAME() == 7"},
		{"func (pair) NAME() int { return 7 }", "interface{ NAME() int }(pair{}).NAME() == 7"},
	}
)

// crowded returns a right answer that also declares each of the names, twice where it can.
func crowded(names []string, role func(name int) int) string {
	var declarations, tests strings.Builder
	for i, name := range names {
		var roles [][2]string
		if !slices.Contains([]string{"double", "pair", "last", "int", "add", "counted", "main"}, name) { // the answer needs these as they are
			roles = append(roles, packageRoles[role(i)%len(packageRoles)])
		}
		if name != "a" && name != "b" { // pair's fields
			roles = append(roles, memberRoles[role(i)%len(memberRoles)])
		}
		for _, r := range roles {
			fmt.Fprintln(&declarations, strings.ReplaceAll(r[0], "NAME", name))
			fmt.Fprintf(&tests, "if !(%s) { return -1 }\n", strings.ReplaceAll(r[1], "NAME", name))
		}
	}
	return fmt.Sprintf("import url_ \"net/url\"\nvar _ url_.Values\n%sfunc double(p_ pair) int {\n%slast = p_\nreturn 2 * (p_.a + p_.b)\n}\n", &declarations, &tests)
}

// TestNoNameCollides judges answers as the page does, and under go test.
func TestNoNameCollides(t *testing.T) {
	archive, dir := must(txtar.ParseFile("testdata/names.txtar"))(t), t.TempDir()
	if err := txtar.Write(&txtar.Archive{Files: archive.Files[:2]}, dir); err != nil {
		t.Fatal(err)
	}
	book, problems := lesson.Load(os.DirFS(dir))
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	page := book.Lessons[0].Pages[0]
	r := runner.New(runner.Config{Book: dir, Cache: t.TempDir()})
	executed, faults, err := r.Run(t.Context(), [][]notebook.Cell{page.Cells}, "")
	if err != nil || len(faults) > 0 {
		t.Fatal(err, faults)
	}
	l := edition.Sources{Book: book, Labels: noLabels, Runs: map[*lesson.Page]notebook.Executed{page: executed[0]}}.Editions()[0].Pages[0]
	library := must(r.Library(t.Context(), nil))(t)

	names := append(types.Universe.Names(), "String", "Error", "Format", "_cellrt", "_seal", "mainʹ", "pairʹ", "TestAnswer", "Join")
	for _, cell := range l.Cells {
		names = append(names, regexp.MustCompile(`\pL\w*`).FindAllString(cell.Code, -1)...)
	}
	slices.Sort(names)
	names = slices.DeleteFunc(slices.Compact(names), token.IsKeyword)

	// Each name goes through the roles from a seeded start, and so takes every one.
	cases, starts := archive.Files[2:], rand.New(rand.NewPCG(1, 2)).Perm(len(names))
	for round := range packageRoles {
		code := crowded(names, func(name int) int { return starts[name] + round })
		cases = append(cases, txtar.File{Name: fmt.Sprint("double/right/every name, round ", round), Data: []byte(code)})
	}
	cases[len(cases)-1].Name += " *"
	cases[len(cases)-4].Name += " *"
	var answers []runner.Answer
	for _, c := range cases {
		answers = append(answers, runner.Answer{Cell: strings.Split(c.Name, "/")[0], Code: string(c.Data)})
	}
	for i, verdict := range must(r.Judge(t.Context(), l.Cells, answers))(t) {
		t.Run(cases[i].Name, func(t *testing.T) {
			t.Parallel()
			id, want := answers[i].Cell, strings.Split(cases[i].Name, "/")[1]
			got := output.Text(verdict.Result, func(key string) string { return key + " {0} {1}" })
			if verdict.Passed != (want == "right") || !verdict.Passed && !strings.Contains(got, want) {
				t.Fatalf("on the page: passed is %v\n%s\n%s", verdict.Passed, got, cases[i].Data)
			}
			if !strings.HasSuffix(cases[i].Name, "*") {
				return
			}
			cells := slices.Clone(l.Cells)
			at := slices.IndexFunc(cells, func(cell notebook.Cell) bool { return cell.ID == id })
			cells[at] = cells[at].Edited(answers[i].Code)
			download, _ := notebook.New(cells).Standalone(id)
			files := must(Exercise(l, library, id))(t)
			files["main.go"] = []byte(download)
			goCommand(t, write(t, files), []string{"test", "-vet=off"}, true, "PASS")
		})
	}
}
