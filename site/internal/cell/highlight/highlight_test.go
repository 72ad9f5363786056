package highlight

import (
	"html"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/alecthomas/chroma/v2"
	"github.com/alecthomas/chroma/v2/lexers"
)

const sample = `package main

import "fmt"

// Safe reports whether 퀸 is safe.
func Safe(pos []int, i int) bool {
	/* two
	lines */
	for k := range len(pos) {
		if pos[k] == 0x1f && 1.5 < 2 {
			fmt.Println('a', ` + "`raw\n<b>`" + `, nil)
			return false
		}
	}
	var ok = true
	return ok
}
`

func TestGo(t *testing.T) {
	for source, want := range map[string]string{
		"":      "",
		"\n":    "<span class=\"line\">\n</span>",
		"a < 1": `<span class="line">a &lt; <span class="mi">1</span></span>`,
		"/* a\nb */\n": "<span class=\"line\"><span class=\"cm\">/* a</span>\n</span>" +
			"<span class=\"line\"><span class=\"cm\">b */</span>\n</span>",
		`min := min("open`: `<span class="line">min := <span class="nb">min</span>(<span class="s">"open</span></span>`,
	} {
		if got := Go(source); got != want {
			t.Errorf("Go(%q) =\n%s\nwant\n%s", source, got, want)
		}
	}
}

func TestMarks(t *testing.T) {
	got := string(AppendLines(nil, GoTokens("a\nb\nc"), []string{"", "changed"}))
	want := "<span class=\"line\">a\n</span><span class=\"line changed\">b\n</span><span class=\"line\">c</span>"
	if got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestClassesAreChromas(t *testing.T) {
	tokens, err := chroma.Tokenise(lexers.Get("go"), nil, sample)
	if err != nil {
		t.Fatal(err)
	}
	var theirs []string // for each byte
	for _, token := range tokens {
		theirs = append(theirs, slices.Repeat([]string{chroma.StandardTypes[token.Type]}, len(token.Value))...)
	}
	at, styled := 0, 0
	for token := range GoTokens(sample) {
		if token.Class != "" {
			styled++
			// chroma tells hexadecimal from decimal, which the theme colours alike.
			if want := strings.Replace(theirs[at], "mh", "mi", 1); token.Class != want {
				t.Errorf("%q has class %q, and in chroma %q", token.Text, token.Class, want)
			}
		}
		at += len(token.Text)
	}
	if styled < 20 {
		t.Errorf("only %d tokens have a class", styled)
	}
}

// The editor lays a textarea over the result, so the text must survive whatever is typed.
func FuzzTextIsKept(f *testing.F) {
	for _, seed := range []string{sample, "// a\r\nb", "`a\r\nb`", "/*\r*\r/", "\uFEFFif", "\"\xff", "'", "x\x00y", "//line a:9\nif", "/* &amp;"} {
		f.Add(seed)
	}
	tags := regexp.MustCompile(`</?span[^>]*>`)
	f.Fuzz(func(t *testing.T, source string) {
		if got := html.UnescapeString(tags.ReplaceAllString(Go(source), "")); got != source {
			t.Errorf("%q came back as %q", source, got)
		}
	})
}

func BenchmarkGo(b *testing.B) {
	b.Run("scanner", func(b *testing.B) {
		for b.Loop() {
			Go(sample)
		}
	})
	b.Run("chroma", func(b *testing.B) {
		lexer := lexers.Get("go")
		for b.Loop() {
			if _, err := chroma.Tokenise(lexer, nil, sample); err != nil {
				b.Fatal(err)
			}
		}
	})
}
