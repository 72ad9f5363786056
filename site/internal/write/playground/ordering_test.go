package playground_test

import (
	_ "embed"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"example.com/boardbook/site"
	"example.com/boardbook/site/internal/browsertest"
	"example.com/boardbook/site/internal/browsertest/booktest"
)

//go:embed testdata/ordering.txtar
var orderingBook string

// An orderer works on the puzzle of one exercise.
type orderer struct {
	browsertest.Reader
	t  *testing.T
	in string // the puzzle's selector, and a space
}

func openPuzzle(t *testing.T, r browsertest.Reader, id string) orderer {
	t.Helper()
	o := orderer{r, t, "#exercise-" + id + " .ordering "}
	o.Click(o.in + "summary")
	o.Text(o.in + ".ordering-loose")
	return o
}

func (o orderer) texts(selector string) []string {
	return browsertest.Eval[[]string](o.Tab, fmt.Sprintf(`[...document.querySelectorAll(%q)].map(e => e.textContent)`, o.in+selector))
}

func (o orderer) loose() []string { return o.texts(".ordering-loose code") }

// arrange swaps lines with the mouse until they are in this order, and has it checked.
func (o orderer) arrange(want ...string) {
	o.t.Helper()
	for i, line := range want {
		from := slices.Index(o.loose()[i:], line)
		if from < 0 {
			o.t.Fatalf("%q is not among %q", line, o.loose()[i:])
		}
		for _, box := range []int{i + from, i} {
			o.Click(fmt.Sprintf("%sli:nth-child(%d of :has(button)) button", o.in, box+1))
		}
	}
	o.Click(o.in + `[data-action="check-order"]`)
}

func (o orderer) expect(want string) {
	o.t.Helper()
	o.Wait(fmt.Sprintf(`document.querySelector(%q)`, o.in+`.run-status:not([data-tone="busy"])`))
	if got := o.Text(o.in + ".run-text"); !strings.Contains(got, want) {
		o.t.Errorf("the verdict is %q, want %q", got, want)
	}
}

var sumLines = []string{"total := 0", "sign := 1", "for _, x := range xs {", "total += sign * x", "sign = -sign", "}", "return total"}

func swapped(lines []string, i, j int) []string {
	lines = slices.Clone(lines)
	lines[i], lines[j] = lines[j], lines[i]
	return lines
}

func TestOrderingFromDisk(t *testing.T) {
	dir := booktest.Build(t, site.Config{NoPlayground: true}, orderingBook)
	r := browsertest.Reader{Tab: browsertest.New(t)}
	page := browsertest.FileURL(dir) + "en/order.html"
	r.Open(page)
	if slices.ContainsFunc(r.Requests(), func(url string) bool { return strings.Contains(url, "/ordering-") }) {
		t.Error("the puzzle's script loads with the page")
	}

	for id, want := range map[string][]string{
		"sum": sumLines,
		// One new line takes its neighbours along; a continued line is one piece.
		"repair": {"if n > 0 &&\tn%2 == 0 {", "depth++", `walk(n-1, "}") // {`, "depth--"},
		"long":   {"n += 2", "n += 4", "n += 6", "n += 8", "n += 10", "n += 12", "n += 14", "n += 16", "n += 18", "return n"},
		"twice":  {"n++", "n++", "n *= 2", "return n"},
	} {
		o := openPuzzle(t, r, id)
		if got := o.loose(); slices.Equal(got, want) || !slices.Equal(slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(want))) {
			t.Fatalf("%s: the loose lines are %q, want another order of %q", id, got, want)
		}
		o.arrange(want...)
		o.expect("That is the solution's order")
	}
	const levels = `[...document.querySelectorAll("#exercise-sum .ordering li > *")].map(e => e.style.getPropertyValue("--level")).join("")`
	if got := browsertest.Eval[string](r.Tab, levels); got != "011122110" {
		t.Errorf("the lines are indented by %s", got)
	}
	if got := browsertest.Eval[string](r.Tab, `localStorage[Object.keys(localStorage).find(k => /^boardbook:ordered:.*:order:sum$/.test(k))]`); !strings.HasPrefix(got, `{"version":1,`) {
		t.Errorf("the record is %q", got)
	}

	r.Open(page)
	if got := r.Count(".ordered:not([hidden])"); got != 4 || r.Count(".exercise.solved") != 0 {
		t.Errorf("%d puzzles are ticked, want 4, and no exercise", got)
	}
	o := openPuzzle(t, r, "sum")
	o.expect("in order earlier")
	r.Exec(`document.querySelector("#exercise-sum .ordering-loose").focus()`)
	r.Press(kb.ArrowDown + kb.Enter + kb.ArrowDown + kb.ArrowDown + kb.Enter)
	if got, want := o.loose(), swapped(swapped(sumLines, 1, 2), 2, 3); !slices.Equal(got, want) {
		t.Errorf("the keys gave %q, want %q", got, want)
	}
	o.Click(o.in + `[data-action="check-order"]`)
	o.expect("without the Go compiler")
	o.expect("4 of 7")
	o.Click(o.in + ".ordering-loose")
	r.Axe()
	r.Shots("ordering", "#exercise-sum")
	r.Resize(320, 640)
	if browsertest.Eval[bool](r.Tab, "document.documentElement.scrollWidth > innerWidth") {
		t.Error("the page scrolls sideways")
	}
}

func TestNoOrderingWithoutSolutions(t *testing.T) {
	tab := browsertest.New(t)
	tab.Open(browsertest.FileURL(booktest.Build(t, site.Config{NoPlayground: true, NoSolutions: true}, orderingBook)) + "en/order.html")
	tab.Text(`.exercise [data-action="check"]`)
	equal(t, "the number of puzzles", tab.Count(".ordering"), 0)
}

func TestOrderingIsJudgedByTheCheck(t *testing.T) {
	r := booktest.Open(t, orderingBook, "en/order.html")
	const mine = "func alternate(xs []int) int { return 7 }"
	r.Try("sum", mine) // until the compiler has come, the cell's status moves the puzzle from under the mouse
	o := openPuzzle(t, r, "sum")
	o.arrange(swapped(sumLines, 3, 4)...)
	o.expect("a case that this order gets wrong")
	if got := o.Text(o.in + ".cell-output"); !strings.Contains(got, "Got -3") {
		t.Errorf("the counterexample is %q", got)
	}
	r.Shots("ordering-refused", "#exercise-sum")
	o.arrange(swapped(sumLines, 0, 6)...)
	o.expect("does not compile")
	if r.Count(".ordered:not([hidden])") != 0 {
		t.Error("a wrong order is ticked")
	}
	o.arrange(swapped(sumLines, 0, 1)...)
	o.expect("passes the check too")
	if got := r.Code("sum"); got != mine || r.Count(".exercise.solved") != 0 {
		t.Errorf("the puzzle solved the exercise, or changed the answer to %q", got)
	}

	o.Click(o.in + `[data-action="take"]`)
	r.Await("sum", " .cell-code", "{\n\tsign := 1\n\ttotal := 0\n\tfor _, x := range xs {\n\t\ttotal += sign * x\n")
	r.Axe()
	r.Act("sum", "undo")
	r.Await("sum", " .cell-code", mine)
}
