package markup_test

import (
	"strings"
	"testing"

	"github.com/yuin/goldmark/ast"

	"example.com/boardbook/site/internal/block"
	"example.com/boardbook/site/internal/read/markup"
	"example.com/boardbook/site/internal/read/source"
)

func formulas(input string) (found []*block.Formula) {
	doc := markup.Parse(&source.File{Text: []byte(input + "\n")}, 0)
	if doc == nil {
		return nil
	}
	_ = ast.Walk(doc, func(n ast.Node, entering bool) (ast.WalkStatus, error) {
		if n, ok := n.(*block.Formula); ok && entering {
			found = append(found, n)
		}
		return ast.WalkContinue, nil
	})
	return found
}

// delimited holds Markdown, and its formulas: «inline» and ««for display»».
var delimited = map[string]string{
	`$c^*$와 $k^*$`:                     `«c^*»«k^*»`,
	`$\{u,v\}$`:                        `«\{u,v\}»`,
	`값$n$은 ($a_i$, $b_i$), $n$-queens`: `«n»«a_i»«b_i»«n»`,
	`$n$(개수), $(i, j)$(행, 열), $f$(x)`:  `«n»«(i, j)»«f»`,
	`$5$, $2n$ and $\$5$`:              `«5»«2n»«\$5»`,
	`$n!$, $f'$ and $n =$ 8`:           `«n!»«f'»«n =»`,
	`$5 for $x$`:                       `«x»`,
	"$`a $ b`$th and $` x `$":          `«a $ b»« x »`,
	"$a +\nb$":                         "«a +\nb»",
	`**$a*b$** _$c_d$_ [$[e]$](u)`:     `«a*b»«c_d»«[e]»`,
	"# $x$ {#id}":                      `«x»`,
	"|a|\n|-|\n|$\\|x\\|$|":            `«|x|»`,
	`so $$x$$이고 $$ y^2 $$ too`:         `««x»»«« y^2 »»`,
	`$$ x $$`:                          `«« x »»`,
	"> $$ x $$":                        `«« x »»`,
	`$$\text{if $x$}$$`:                `««\text{if $x$}»»`,
	"$$\na\n=\nb\n$$":                  "««\na\n=\nb\n»»",
	"so\n$$a\n- b\n+ c\n> d$$\n- $e$":  "««a\n- b\n+ c\n> d»»«e»",
	"> $$\n> a\n> =\n> b\n> $$":        "««\na\n=\nb\n»»",
	"- $$\n  a\n  - b\n  $$\n- $c$":    "««\na\n- b\n»»«c»",
	"$$\na\n$$\n$$\nb\n-\nc\n$$":       "««\na\n»»««\nb\n-\nc\n»»",
}

func TestFormulas(t *testing.T) {
	for input, want := range delimited {
		var got string
		for _, n := range formulas(input) {
			if n.Display {
				got += "««" + n.TeX + "»»"
			} else {
				got += "«" + n.TeX + "»"
			}
		}
		if got != want {
			t.Errorf("%q has %q, want %q", input, got, want)
		}
	}
}

func TestOtherDollarsAreText(t *testing.T) {
	for _, input := range []string{
		"$5 and $6", "$5-$6, $5/$6", "5$ or 6$", "US$5, HK$ 6", "$5에서 $6까지", "$ 5 and 6 $", `\$x\$`, `\$x$`, "a $ b", "$", "$$", "$$$ and $$$",
		"$HOME and $PATH", "$HOME/$USER", "$PATH:$HOME/bin", "$GOOS와$GOARCH", "${A}/${B}", "${A}${B}", "$(pwd)/$(date)", "$(a)$(b)",
		"$GOOS-$(go env GOARCH)", `"$@" or "$*"`, "$?/$!", "$1,$2", "$HOME/$이름", "$$ is the process, and $$ again",
		"$5, or `echo $`", "`$x$`", "$`code` and `more`", "$5 *each*, **$6** for two", "- cheap $$\n- dear $$", "cheap: $$\n\n- dear $$",
		"The process is $$\n- one\n- two", "$5\n\n6$", "    $x$", "```\n$$\nx\n$$\n```",
	} {
		if found := formulas(input); len(found) > 0 {
			t.Errorf("%q has the formula %q", input, found[0].TeX)
		} else {
			compare(t, input+"\n")
		}
	}
}

func FuzzFormulas(f *testing.F) {
	for input := range delimited {
		f.Add(input)
	}
	f.Fuzz(func(t *testing.T, input string) {
		for _, n := range formulas(input) {
			if strings.TrimSpace(n.TeX) == "" || input[n.Pos()] != '$' {
				t.Errorf("%q has the formula %q at %d", input, n.TeX, n.Pos())
			}
		}
	})
}
