package tex_test

import (
	"encoding/xml"
	"fmt"
	"strings"
	"testing"

	"example.com/boardbook/site/internal/tex"
)

func parse(t *testing.T, source string, display bool) *tex.Formula {
	t.Helper()
	f, err := tex.Parse(source, display)
	if err != nil {
		t.Fatalf("%s: %v", source, err)
	}
	return f
}

func TestText(t *testing.T) {
	for source, want := range map[string]string{
		`O(n^2 \log n)`:                                          "O(n² log n)",
		`\frac{n(n+1)}{2} \le 2^{n-1}`:                           "(n(n+1))/2 ≤ 2^(n−1)",
		`\frac12 n`:                                              "(1/2)n",
		`\binom{n}{k}, \sqrt{n}, \sqrt[3]{a+b}`:                  "(n choose k), √n, ³√(a + b)",
		`\sum_{i=1}^{n} a_i`:                                     "∑_(i=1)^n a_i",
		`f'(-x) = c^*`:                                           "f′(−x) = c*",
		`x := \lfloor n/2 \rfloor \bmod 3`:                       "x := ⌊n/2⌋ mod 3",
		`a \equiv b \pmod{n}`:                                    "a ≡ b (mod n)",
		`\mathbf{v} \in \mathbb{N}^3`:                            "v ∈ ℕ³",
		`\hat a + \max(a, b)`:                                    "â + max(a, b)",
		`\text{퀸의 수} \ne \log_2 n`:                               "퀸의 수 ≠ log_2 n",
		`\begin{cases} 1 & n = 0 \\ n & \text{else} \end{cases}`: "{1 n = 0; n else",
	} {
		if got := parse(t, source, false).Text(); got != want {
			t.Errorf("%s reads %q, want %q", source, got, want)
		}
	}
}

// TestMarkup checks what the comparison with Temml leaves out.
func TestMarkup(t *testing.T) {
	for source, want := range map[string]string{
		`x`:                                `<math xmlns="http://www.w3.org/1998/Math/MathML"><mi>x</mi></math>`,
		`a = -b`:                           `<mo lspace="0" rspace="0">−</mo>`,
		`a - b`:                            `<mo>−</mo>`,
		`x_{i+1}`:                          `<mo lspace="0" rspace="0">+</mo>`,
		`1{,}000`:                          `<mo lspace="0" rspace="0">,</mo>`,
		`n\log n`:                          `<mspace width="0.167em"></mspace><mi>log</mi><mo lspace="0" rspace="0.167em">`,
		`a\qquad b`:                        `<mspace width="2em">`,
		`\sum\limits_i`:                    `<munder><mo movablelimits="false">∑</mo>`,
		`\text{ <b>\& }`:                   "<mtext>\u00a0&lt;b&gt;&amp;\u00a0</mtext>",
		`\textbf{퀸}`:                       `<mtext style="font-weight:bold">퀸</mtext>`,
		`경우 \times 2`:                      `<mtext>경우</mtext>`,
		"a % note\n+ b":                    `<mi>a</mi><mo>+</mo>`,
		`\mathrm{d}x`:                      `<mi mathvariant="normal">d</mi><mi>x</mi>`,
		`\begin{aligned}a&+b\end{aligned}`: `<mi></mi><mo>+</mo>`,
	} {
		if got := parse(t, source, false).MathML(); !strings.Contains(got, want) {
			t.Errorf("%s gives %s, which lacks %s", source, got, want)
		}
	}
}

var faults = map[string]string{
	`a + \alpah`:                    `unknown command \alpah; did you mean \alpha?`,
	`x \tag{1}`:                     `\tag is not supported`,
	`\farc{1}{2}`:                   `did you mean \frac?`,
	`\includegraphics{a}`:           `unknown command \includegraphics; see`,
	`\begin{case}a\end{case}`:       `did you mean cases?`,
	`\begin{cases}a\end{matrix}`:    `closed by \end{matrix}`,
	`\begin{cases}a`:                `add its \end{cases}`,
	`\begin{cases}a&b&c\end{cases}`: `at most 2 columns`,
	`\begin{array}{c|c}\end{array}`: `l, c and r`,
	`\frac{1}`:                      `\frac lacks an argument`,
	`x^`:                            `^ lacks an argument`,
	`x^a^b`:                         `a second ^`,
	`{a`:                            `{ is not closed`,
	`a}`:                            `} closes nothing`,
	`a & b`:                         `& has no column`,
	`\left( a`:                      `add its \right`,
	`\left a \right)`:               `needs a delimiter`,
	`a \right)`:                     `has no \left`,
	`\text{a`:                       `is not closed`,
	`\text{\frac12}`:                `cannot stand in \text`,
	`50%`:                           `write \%`,
	`\not x`:                        `needs a relation`,
	"a\x00":                         `U+0000 cannot be shown`,
}

func TestFaults(t *testing.T) {
	for source, want := range faults {
		if _, err := tex.Parse(source, true); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", source, err, want)
		}
	}
}

func TestNestingIsBounded(t *testing.T) {
	for _, opener := range []string{`{`, `x^{`, `\sqrt`, `\sqrt[`, `\hat`, `\left(`, `\begin{matrix}`, `\text{$`, `\text{`, `\displaystyle`, `a\over`, `\substack{`} {
		if _, err := tex.Parse(strings.Repeat(opener+" ", 100_000), false); err == nil || !strings.Contains(err.Error(), "nested deeper") {
			t.Errorf("%s: got %v", opener, err)
		}
	}
	parse(t, strings.Repeat(`\frac{1}{`, 20)+"x"+strings.Repeat("}", 20), true)
}

// BenchmarkLength shows that ten times the TeX takes about ten times as long.
func BenchmarkLength(b *testing.B) {
	for _, piece := range []string{"a", "x^2+", `\frac12`} {
		for _, count := range []int{1000, 10_000} {
			source := strings.Repeat(piece, count)
			b.Run(fmt.Sprint(piece, "×", count), func(b *testing.B) {
				for b.Loop() {
					f, _ := tex.Parse(source, true)
					_, _ = f.MathML(), f.Text()
				}
			})
		}
	}
}

func FuzzParse(f *testing.F) {
	for source := range faults {
		f.Add(source, false)
	}
	for _, source := range corpus(f) {
		f.Add(source, true)
	}
	f.Fuzz(func(t *testing.T, source string, display bool) {
		formula, err := tex.Parse(source, display)
		if err != nil {
			if err.Offset < 0 || err.Offset > len(source) {
				t.Errorf("%q: the offset is %d", source, err.Offset)
			}
			return
		}
		var root element
		if err := xml.Unmarshal([]byte(formula.MathML()), &root); err != nil {
			t.Fatalf("%q: %v", source, err)
		}
		root.checkCore(t)
		if strings.Contains(formula.Text(), "\n") {
			t.Errorf("%q reads %q", source, formula.Text())
		}
	})
}

// An element is any piece of XML.
type element struct {
	XMLName    xml.Name
	Attributes []xml.Attr `xml:",any,attr"`
	Text       string     `xml:",chardata"`
	Children   []element  `xml:",any"`
}

// arity holds the elements of MathML Core that a formula may have, and how many children each takes; -1 is any number.
var arity = map[string]int{
	"mi": 0, "mn": 0, "mo": 0, "mtext": 0, "mspace": 0,
	"mfrac": 2, "mroot": 2, "msub": 2, "msup": 2, "munder": 2, "mover": 2, "msubsup": 3, "munderover": 3,
	"math": -1, "mrow": -1, "msqrt": -1, "mstyle": -1, "mphantom": -1, "mtable": -1, "mtr": -1, "mtd": -1,
}

func (e element) checkCore(t *testing.T) {
	want, ok := arity[e.XMLName.Local]
	if !ok || want >= 0 && want != len(e.Children) || e.XMLName.Space != "http://www.w3.org/1998/Math/MathML" {
		t.Errorf("%v with %d children is not MathML Core", e.XMLName, len(e.Children))
	}
	for _, child := range e.Children {
		child.checkCore(t)
	}
}
