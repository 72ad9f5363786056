package html_test

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"example.com/boardbook/site"
	"example.com/boardbook/site/internal/browsertest"
	"example.com/boardbook/site/internal/browsertest/booktest"
)

const formulaBook = `-- lessons/01-count/ko.md --
# $n$-퀸과 $O(n!)$

최적해 $c^*$와 $k^*$는 간선 $\{u,v\}$마다 $|q_i - q_j| \ne |i - j|$를 지킵니다. 시간은 $O(n^2 \log n)$이고,
$\binom{n}{k}$가지 중 $\lfloor n/2 \rfloor$개, 곧 $\frac{1}{2}$만 봅니다. $f'(-x)$, $\sqrt{n}$, $\hat x + \bar y + \vec v + \overline{AB}$,
$x \in \mathbb{N}$, $\mathcal{O}$, $\mathbf{v}$, $a \equiv b \pmod{n}$, $a \bmod b$, $\sum_{i=1}^n i$, $\alpha, \Theta$입니다.
긴 식 $a_1 + a_2 + a_3 + a_4 + a_5 + a_6 + a_7 + a_8 + a_9 + \cdots + a_n$도 있습니다.

## 높이가 $2^n$일 때

$$
\sum_{k=0}^{n} \binom{n}{k} \left(\frac{a}{b}\right)^k
=
\left\lceil \frac{\sqrt{n^2+1}}{2} \right\rceil + \max_{i} \sqrt[3]{\frac{x_i}{2}} + \underbrace{1 + \cdots + 1}_{n\text{개}} + \bigl(x\bigr)
$$

~~~math
T(n) = \begin{cases} 1 & n = 0\text{일 때} \\ n\,T(n-1) + 1 & \text{그 밖에} \end{cases}
~~~

> [!NOTE]
> $$\begin{aligned} (a+b)^2 &= (a+b)(a+b) \\ x &\le \begin{pmatrix} 1 & 20 \\ 300 & 4 \end{pmatrix} \begin{vmatrix} a \\ b \end{vmatrix} \end{aligned}$$

> [!QUESTION] 순열은 몇 가지입니까?
> - [x] $n!$
> - [ ] $n^2$
>
>   칸의 수입니다.

| $n$ | [$n!$](https://example.org) |
| --- | --- |
| $8$ | $40{,}320$ |
`

func TestFormulasInABrowser(t *testing.T) {
	r := browsertest.NewReader(t, booktest.Build(t, site.Config{NoPlayground: true}, formulaBook))
	r.Visit("ko/count.html")
	r.Shots("formulas", "main")
	r.Resize(320, 700)
	r.Axe()
	for what, holds := range map[string]string{
		"the title is plain text":     `document.title.startsWith("n-퀸과 O(n!)")`,
		"no TeX is left":              `!/[$\\]/.test(document.querySelector("main").textContent)`,
		"the page fits a phone":       `document.documentElement.scrollWidth <= innerWidth`,
		"a fraction is stacked":       `(([a, b]) => a.bottom <= b.top)([...document.querySelector(".display mfrac").children].map(e => e.getBoundingClientRect()))`,
		"rows are aligned at the =":   `(([a, b]) => Math.abs(a.right - b.right) < 1)([...document.querySelectorAll(".callout mtd[columnalign=right] > *")].map(e => e.getBoundingClientRect()))`,
		"a wide one starts in view":   `(box => box.firstChild.getBoundingClientRect().left >= box.getBoundingClientRect().left)(document.querySelector(".display"))`,
		"no font has been downloaded": `performance.getEntriesByType("resource").every(e => !/\.(woff2?|[ot]tf)/.test(e.name))`,
	} {
		if !browsertest.Eval[bool](r.Tab, holds) {
			t.Errorf("it is not so that %s", what)
		}
	}
	box := `document.querySelector(".formula-box.display")`
	r.Exec(`document.querySelector(".heading-link").focus()`)
	r.Press(kb.Tab)
	r.Wait(fmt.Sprintf("document.activeElement === %s", box))
	r.Press(kb.ArrowRight)
	r.Wait(box + ".scrollLeft > 0")
}
