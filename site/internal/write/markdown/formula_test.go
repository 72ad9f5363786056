package markdown_test

import (
	"testing"
	"testing/fstest"

	"example.com/boardbook/site/internal/edition"
	"example.com/boardbook/site/internal/read/lesson"
	"example.com/boardbook/site/internal/write/markdown"
)

func TestFormulasStayTeX(t *testing.T) {
	for input, want := range map[string]string{
		`$c^*$와 $\{u,v\}$, $5`:                `$c^*$와 $\{u,v\}$, \$5`,
		"$` a_i `$":                           `$a_i$`,
		"> $$\n> a % note\n> =\n> 5\\%\n> $$": `> $$a = 5\%$$`,
		"```math\na \\\\\nb\\ \n```":          `$$a \\ b\ {}$$`,
		`$<b>[a](c)$`:                         `$< b>[a] (c)$`,
		"|a|\n|-|\n|$\\|x\\|$|":               "| a |\n|---|\n| $\\vert x\\vert$ |",
		`$\nope_1$`:                           `\$\\nope\_1\$`,
	} {
		book, _ := lesson.Load(fstest.MapFS{"lessons/01-a/en.md": {Data: []byte(input)}})
		page := &edition.Page{Edition: new(edition.Edition)}
		page.Page = book.Lessons[0].Pages[0]
		if got := (&markdown.Writer{Page: page}).Node(page.Doc); got != want {
			t.Errorf("%q gives %q, want %q", input, got, want)
		}
	}
}
