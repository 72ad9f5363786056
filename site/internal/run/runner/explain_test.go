package runner

import (
	"fmt"
	"regexp"
	"testing"

	"example.com/boardbook/site/internal/cell/notebook"
	"example.com/boardbook/site/internal/cell/output"
	"example.com/boardbook/site/internal/web"
)

// TestBeginnersMistakesAreExplained holds the table in package output to what Go really says.
func TestBeginnersMistakesAreExplained(t *testing.T) {
	mistakes := [][2]string{
		{"assignment", "n := 1\nif n = 2 {\n}"},
		{"brace-line", "func f()\n{\n}"},
		{"brace-line", "if true {\n}\nelse {\n}"},
		{"brace-line", "for i := 0; i < 3; i++\n{\n}"},
		{"comma", "println(1,\n2\n)"},
		{"unclosed", "func f() {\nif true {\n}"},
		{"nested-func", "func f() {\nfunc g(n int) {}\n}"},
		{"loop", "for i in range(3) {\n}"},
		{"loop", "xs := []int{}\nfor x in xs {\n}"},
		{"syntax", "while true {\n}"},
		{"unused", "n := 1"},
		{"unused-import", "package main\nimport \"os\"\nfunc main() {}"},
		{"undefined", "println(count)"},
		{"no-member", "println([]int{}.length)"},
		{"missing-return", "func f(n int) int {\nif n > 0 { return 1 }\n}"},
		{"character", "s := \"#\"\nprintln(s[0] == \"#\")"},
		{"array-length", "n := 1\nprintln(n)\nvar a [n]bool\n_ = a"},
		{"array-length", "s := \"#\"\nprintln(s)\nvar a [len(s)]bool\n_ = a"},
		{"types", "n, x := 1, 1.5\nprintln(n * x)"},
		{"types", "func f() int { return true }"},
		{"condition", "if n := 1; n {\n}"},
		{"redeclared", "n := 1\nn := 2\nprintln(n)"},
		{"redeclared", "func f() {}\nfunc f() {}"},
		{"count", "func f(n int) {}\nf()"},
		{"count", "func f(n int) {}\nf(1, 2)"},
		{"count", "func f() int { return }"},
		{"count", "func f() { return 1 }"},
		{"count", "func f() (int, int) { return 1, 2 }\nn := f()\nprintln(n)"},
		{"result-unused", "xs := []int{}\nappend(xs, 1)"},
		{"index", "xs := []int{}\nprintln(xs[0])"},
		{"bounds", "xs := []int{}\nprintln(xs[1:])"},
		{"nil-map", "var m map[int]bool\nm[1] = true"},
		{"nil", "var f func()\nf()"},
		{"zero", "n := 0\nprintln(1 % n)"},
		{"overflow", "func f(n int) int { return f(n+1) + 1 }\nf(0)"},
		{"deadlock", "<-make(chan int)"},
		{"", `panic("my own words")`},
	}
	var pages [][]notebook.Cell
	for _, mistake := range mistakes {
		pages = append(pages, []notebook.Cell{{ID: "mine", Code: mistake[1] + "\n"}})
	}
	executed, _, err := New(Config{Cache: sharedCache}).Run(t.Context(), pages, "")
	if err != nil {
		t.Fatal(err)
	}
	why := regexp.MustCompile(`output\.why-([a-z-]+)|$`)
	for i, mistake := range mistakes {
		html := output.HTML(executed[i].Results["mine"], func(key string) string { return key })
		if got := why.FindStringSubmatch(html)[1]; got != mistake[0] {
			t.Errorf("%s\nis explained by %q, want %q:\n%s", mistake[1], got, mistake[0], html)
		}
		for _, language := range []string{"en", "ko"} {
			if key := fmt.Sprint("output.why-", mistake[0]); mistake[0] != "" && web.Labels(language)[key] == "" {
				t.Errorf("%s has no label %s", language, key)
			}
		}
	}
}
