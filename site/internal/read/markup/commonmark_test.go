package markup_test

import (
	"bytes"
	"encoding/json"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/text"

	"example.com/boardbook/site/internal/read/markup"
	"example.com/boardbook/site/internal/read/source"
)

var stock = goldmark.New(goldmark.WithExtensions(extension.GFM))

// Looking for bare links makes goldmark keep spaces that CommonMark drops.
var lineEndSpaces = regexp.MustCompile(`[ \t]+(<br>|\n)`)

// compare checks that lessons read input as stock goldmark does. It reports
// false, and checks nothing, if goldmark finds raw HTML in it.
func compare(t *testing.T, input string) bool {
	t.Helper()
	src := []byte(input)
	want, raw := stock.Parser().Parse(text.NewReader(src)), false
	_ = ast.Walk(want, func(n ast.Node, _ bool) (ast.WalkStatus, error) {
		raw = raw || n.Kind() == ast.KindRawHTML || n.Kind() == ast.KindHTMLBlock
		return ast.WalkContinue, nil
	})
	if raw {
		return false
	}
	render := func(doc ast.Node) string {
		var b bytes.Buffer
		if err := stock.Renderer().Render(&b, src, doc); err != nil {
			t.Fatal(err)
		}
		return lineEndSpaces.ReplaceAllString(b.String(), "$1")
	}
	if got, want := render(markup.Parse(&source.File{Text: src}, 0)), render(want); got != want {
		t.Errorf("%q gives\n%q, want\n%q", input, got, want)
	}
	return true
}

// TestSpec runs the CommonMark examples that goldmark's module carries.
func TestSpec(t *testing.T) {
	dir, err := exec.Command("go", "list", "-m", "-f", "{{.Dir}}", "github.com/yuin/goldmark").Output()
	if err != nil {
		t.Fatal(err)
	}
	data, err := os.ReadFile(filepath.Join(strings.TrimSpace(string(dir)), "_test", "spec.json"))
	if err != nil {
		t.Fatalf("the examples are not in the module cache; run 'go mod download': %v", err)
	}
	var examples []struct{ Markdown string }
	if err := json.Unmarshal(data, &examples); err != nil {
		t.Fatal(err)
	}
	compared := 0
	for _, example := range examples {
		if compare(t, example.Markdown) {
			compared++
		}
	}
	t.Logf("%d of %d examples have no raw HTML", compared, len(examples))
	if compared < 500 {
		t.Error("too few examples were compared")
	}
}

func TestAgainstStock(t *testing.T) {
	common := []string{
		"\n", "\n", "\n\n", " ", " ", "    ", "\t", "a", "b c", "1", "> ", "- ", "1. ", "# ", "---", "===", "`", "``", "```", "\n```\n",
		"[", "]", "![", "](u)", "[r]", "[r]: u", "[x] ", "\\", "&amp;", "|", "\n-|-\n", "<", "<a:b>", "a ~~ a", "a~~a", "\n~~~\n", "_", "__",
	}
	// Stars beside both Hangul and punctuation are a deliberate difference.
	alphabets := [][]string{
		slices.Concat(common, []string{"*", "**", "(", ")", "https://a.org", "www.a.org", "a@b.org"}),
		slices.Concat(common, []string{"퀸", " **퀸**은", " *퀸*은"}),
	}
	random := rand.New(rand.NewPCG(1, 2))
	for i := range 10000 {
		pieces := alphabets[i%2]
		var b strings.Builder
		for range 1 + random.IntN(25) {
			b.WriteString(pieces[random.IntN(len(pieces))])
		}
		// So is a single tilde, which an escape leaves of a double one.
		if input := b.String() + "\n"; !strings.Contains(input, `\~`) && compare(t, input) && t.Failed() {
			return
		}
	}
}
