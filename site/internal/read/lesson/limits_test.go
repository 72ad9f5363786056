package lesson_test

import (
	"fmt"
	"strings"
	"testing"

	"example.com/boardbook/site/internal/read/lesson"
)

const maxSize = 2 << 20

func fill(unit string) string { return strings.Repeat(unit, (maxSize-100)/len(unit)) }

func numbered(format string, count int) string {
	var b strings.Builder
	for i := range count {
		fmt.Fprintf(&b, format, i)
	}
	return b.String()
}

const (
	tooDeep      = "nested deeper than the limit of 100"
	tooManyCells = "more cells than the limit of 400,000"
	tooDense     = "markup in one paragraph, list or table is over the limit"
)

// extremes lie just inside or outside a limit, or take goldmark quadratic time.
var extremes = []struct{ name, text, refusal string }{
	{"largest file", strings.Repeat("a", maxSize), ""},
	{"larger file", strings.Repeat("a", maxSize+1), "larger than the limit of 2 MiB"},
	{"100 quotations", strings.Repeat("> ", 100) + "a", ""},
	{"101 quotations", strings.Repeat("> ", 101) + "a", tooDeep},
	{"100 lists", strings.Repeat("- ", 100) + "a", ""},
	{"101 lists", strings.Repeat("- ", 101) + "a", tooDeep},
	{"100 emphases", strings.Repeat("**", 100) + "a" + strings.Repeat("**", 100), ""},
	{"101 emphases", strings.Repeat("**", 101) + "a" + strings.Repeat("**", 101), tooDeep},
	{"endless quotations", fill(">"), tooDeep},
	{"endless lists", fill("1. "), tooDeep},
	{"images", strings.Repeat("![", 101) + "a" + strings.Repeat("](a)", 101), tooDeep},
	{"tags", strings.Repeat("<details>\n", 101), tooDeep},
	{"long table", "a|b|c\n-|-|-\n" + strings.Repeat("`a`|**b**|c\n", 5000), ""},
	{"long list", strings.Repeat("- a\n  - b\n", 10000), ""},
	{"open links", strings.Repeat("[a](", 10000), tooDense},
	{"open angle links", fill("[a](<"), tooDense},
	{"mismatched emphasis", fill("*a_ "), tooDense},
	{"open tags", fill("<!--a")[1:], tooDense},
	{"brackets on many lines", fill("[a]\n"), tooDense},
	{"definitions", numbered("[%d]: a\n", 100000), tooDense},
	{"sparse table", strings.Repeat("a|", 5000) + "\n" + strings.Repeat("-|", 5000) + "\n" + strings.Repeat("a\n", 50000), tooManyCells},
	{"largest table", "|a|b|c|d|\n|-|-|-|-|\n" + strings.Repeat("|1|2|3|4|\n", 99999), ""},
	{"larger table", "|a|b|c|d|\n|-|-|-|-|\n" + strings.Repeat("|1|2|3|4|\n", 100000), tooManyCells},
	{"escaped pipes", "a|b\n-|-\n" + strings.Repeat("`\\|`|b\n", 50000), tooDense},
	{"blank lines in lists", strings.Repeat("- ", 99) + "a" + strings.Repeat("\n", 1<<20) + "b", tooDense},
	{"many faults", strings.Repeat("```go {#a}\nx\n```\n", 1000), "more than 200 faults"},
	{"nested front matter", "---\ntitle: " + strings.Repeat("[", 20000) + "\n---\n", "not valid YAML"},
}

func TestLimits(t *testing.T) {
	for _, c := range extremes {
		t.Run(c.name, func(t *testing.T) {
			_, problems := lesson.Load(files("01-a/en.md", c.text))
			if got := problems.String(); problems.Failed() != (c.refusal != "") || !strings.Contains(got, c.refusal) {
				t.Errorf("got %.300q, want %q", got, c.refusal)
			}
		})
	}
}

func TestRefusedFileCausesNoOtherProblems(t *testing.T) {
	_, problems := lesson.Load(files(
		"01-a/en.md", "\n"+strings.Repeat(">", 101),
		"01-a/ko.md", "## 절 {#s}\n```go {#defined-in-english}\n```\n[s](en.md#s)\n",
	))
	if len(problems) != 1 || !strings.HasPrefix(problems.String(), "lessons/01-a/en.md:2: ") {
		t.Errorf("got:\n%v", problems)
	}
}

// BenchmarkExtremes shows that no file within the size limit takes long.
func BenchmarkExtremes(b *testing.B) {
	cases := map[string]string{
		"equal headings":     fill("## a\n"),
		"broken anchors":     numbered("## h%d\n[a](#g%[1]d)\n", 70000),
		"broken links":       numbered("[a](f%d)\n\n", 100000),
		"cells":              fill("```go\nx\n```\n`{go} x`\n"),
		"undefined cells":    numbered("```go {#a%d}\nx\n```\n```go {#b%[1]d}\n```\n", 40000),
		"attributes":         "```go {" + fill("a=b ") + "}\n```\n",
		"open brackets":      fill("["),
		"longest open links": fill("[a]("),
		"stars":              strings.Repeat("*", 1<<19) + "a" + strings.Repeat("*", 1<<19),
		"short links":        fill(strings.Repeat("[a](", 250) + "\n\n"),
		"short emphasis":     fill(strings.Repeat("*a_ ", 250) + "\n\n"),
		"addresses":          "@" + fill("(www."),
		"entities":           fill("&a"),
		"tabs":               fill("-\t\ta\n"),
		"expression":         "```go\nx\n```\n`{go} " + fill("(") + "`",
		"labels":             "---\nlabels:\n" + numbered("  k%d: v\n", 100000) + "---\n",
		"hints":              "> [!EXERCISE] a\n\n" + fill("> [!HINT]\n\n"),
	}
	for _, c := range extremes {
		cases[c.name] = c.text
	}
	for name, text := range cases {
		b.Run(name, func(b *testing.B) {
			fsys := files("01-a/en.md", text)
			b.ReportAllocs()
			for b.Loop() {
				lesson.Load(fsys)
			}
		})
	}
}
