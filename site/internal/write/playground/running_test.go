package playground_test

import (
	"strings"
	"testing"

	"example.com/boardbook/site/internal/browsertest"
	"example.com/boardbook/site/internal/browsertest/booktest"
)

func TestRunning(t *testing.T) {
	r := booktest.Open(t, fixtureBook, "en/cells.html")

	r.Step("buttons", func(t *testing.T, r reader) {
		for action, name := range map[string]string{"edit": "Edit", "run": "Run", "stop": "Stop", "reset": "Reset"} {
			equal(t, action, r.Text(`#cell-area [data-action="`+action+`"]`), name)
		}
		equal(t, "the number of a norun cell's actions", r.Count("#cell-listing [data-action]"), 0)
	})

	r.Step("an edit reaches later cells", func(t *testing.T, r reader) {
		r.Try("size", "func size() int { return 6 }")
		r.AwaitStale("area", "picture")
		equal(t, "the stale output", r.Output("area"), "area 16")
		equal(t, "the new output", r.Run("area"), "area 36")
		r.AwaitStale("picture")
		contains(t, r.Text("main"), "The board has 16 squares.")

		before := r.Text("#cell-picture .cell-output")
		r.Start("picture", func() { r.Act("size", "update") })
		if r.Finish("picture") == before {
			t.Error("the picture is still the author's")
		}
		r.AwaitStale()

		r.Act("size", "reset")
		equal(t, "the code", r.Code("size"), "func size() int {\n\treturn 4\n}")
		r.AwaitStale("area", "picture")
		r.Act("area", "reset")
		equal(t, "the author's output", r.Output("area"), "area 16")
		r.Run("picture")
		r.AwaitStale()
	})

	r.Step("an edit that breaks a later cell is named, and can be undone", func(t *testing.T, r reader) {
		r.Edit("area", "package main\n\nfunc main() {}")
		equal(t, "the output of a cell that needs its import", r.Run("scratch"), "scratch")
		r.Edit("size", "func side() int { return 4 }")
		r.Act("area", "reset")
		contains(t, r.Run("area"), "undefined: size", "Go does not know this name")
		r.Await("area", " .run-status", "earlier cell: size.")
		r.Shots("culprit", "#cell-area")
		r.Start("area", func() { r.Act("area", "undo-edit") })
		equal(t, "the output", r.Finish("area"), "area 16")
	})

	r.Step("the compiler's errors are at the cell's line", func(t *testing.T, r reader) {
		contains(t, r.Try("scratch", "fmt.Println(1)\n\nvar n int = \"퀸\""), `cannot use "퀸"`, "scratch, line 3")
		contains(t, r.Text("#cell-scratch .line.faulty"), "var n int")
		r.Click("#cell-scratch .run-place")
		equal(t, "the caret", browsertest.Eval[int](r.Tab, "document.activeElement.selectionStart"), 31)
	})

	for _, c := range []struct {
		name, code string
		want       []string
	}{
		{"a panic", "func at(i int) int {\n\treturn []int{}[i]\n}\nfmt.Print(\"before\")\nat(5)", []string{"before", "index out of range [5]", "at scratch, line 2"}},
		{"an exit status", "import \"os\"\nos.Exit(3)", []string{"exit status 3"}},
		{"a deadlock", "import \"time\"\ntime.Sleep(time.Millisecond)\n<-make(chan int)", []string{"all goroutines are asleep - deadlock!", "line 3"}},
		{"a long sleep is no deadlock", "import \"time\"\ntime.Sleep(300 * time.Millisecond)\nfmt.Print(\"awake\")", []string{"awake"}},
		{"a stack overflow", "func f(n int) int { return f(n+1) + 1 }\nf(0)", []string{"fatal error: stack overflow", "67108864-byte limit"}},
		{"a million frames", "func f(n int) int {\nif n == 0 { return 0 }\nreturn f(n-1) + 1 }\nfmt.Print(f(1_000_000))", []string{"1000000"}},
		{"a million frames in a package", "import \"example.org/fixture/tally\"\nfmt.Print(tally.Sum(1_000_000))", []string{"500000500000"}},
		{"a deep chain of continuations", "func f(n int, k func(int)) {\nif n == 0 { k(0); return }\nf(n-1, func(m int) { k(m + 1) }) }\nf(300_000, func(m int) { fmt.Print(m) })", []string{"300000"}},
		{"endless output", "for i := 0; ; i++ { fmt.Println(\"backtracking\", i) }", []string{"backtracking 0\n", "left out", "printed too much"}},
		{"endless boards", "for { show.Board(board.Queens(4, []int{1, 3, 0, 2})) }", []string{"left out", "printed too much"}},
		{"endless allocation", "var all [][]byte\nfor { all = append(all, make([]byte, 100<<20)) }", []string{"too much memory"}},
		{"a package that was not shipped", "import \"net/http\"\n_ = http.Get", []string{"package net/http is not available", "math/big"}},
		{"input is empty", "var n int\nfmt.Println(fmt.Scan(&n))", []string{"0 EOF"}},
		{"Hangul split between writes", "import \"os\"\nfor _, b := range []byte(\"퀸 여덟\") { os.Stdout.Write([]byte{b}) }", []string{"퀸 여덟"}},
		{"printed markup stays text", `fmt.Print("<b>bold</b>")`, []string{"<b>bold</b>"}},
		{"files", "import \"os\"\nos.Mkdir(\"d\", 0o777)\nos.WriteFile(\"d/a\", []byte(\"kept\"), 0o666)\ntext, _ := os.ReadFile(\"./d/a\")\nall, _ := os.ReadDir(\"d\")\n_, err := os.Open(\"b\")\nfmt.Println(string(text), all, os.IsNotExist(err))", []string{"kept [- a] true"}},
		{"a whole program", "package main\n\nimport \"math/big\"\n\nfunc main() { println(new(big.Int).MulRange(1, 25).String()) }", []string{"15511210043330985984000000"}},
	} {
		r.Step(c.name, func(t *testing.T, r reader) { contains(t, r.Try("scratch", c.code), c.want...) })
	}

	r.Step("an endless loop shows its output, and stops", func(t *testing.T, r reader) {
		r.Launch("scratch", "for i := range 3000 { fmt.Println(i) }\nfmt.Print(\"spinning\")\nfor {}")
		r.Await("scratch", ".running .cell-output", "spinning")
		equal(t, "another cell's output meanwhile", r.Run("own"), "55")
		r.Await("scratch", " .run-status", "may never end")
		r.Act("scratch", "stop")
		contains(t, r.Finish("scratch"), "spinning")
		r.Await("scratch", " .run-status", "Stopped.")
		equal(t, "the focus", browsertest.Eval[string](r.Tab, "document.activeElement.dataset.action"), "run")
		equal(t, "the next run's output", r.Try("scratch", "fmt.Print(7)"), "7")
	})

	r.Step("the time limit ends a run", func(t *testing.T, r reader) {
		contains(t, r.Run("endless"), "time limit")
		r.Await("endless", " .run-status", "as this example is meant to")
	})

	r.Step("a run replaces the one under way", func(t *testing.T, r reader) {
		r.Launch("scratch", "fmt.Print(\"first\")\nfor {}")
		r.Await("scratch", " .cell-output", "first")
		equal(t, "the output", r.Try("scratch", `fmt.Print("second")`), "second")
	})

	r.Step("the player steps through the reader's code", func(t *testing.T, r reader) {
		r.Click("#cell-countdown .player-launcher button")
		r.Await("countdown", " .cell-player", "down(n - 1)")
		r.Try("countdown", "func down(n int) {\n\tif n > 0 {\n\t\tdown(n - 7)\n\t}\n}\n\ndown(14)")
		r.Await("countdown", " .cell-player", "down(n - 7)")
		contains(t, r.Text("#cell-countdown .cell-player"), "14")
		r.Try("countdown", "func down(m int) { print(m) }\ndown(3)")
		r.Await("countdown", " .cell-player", "print(m)")
		r.Await("countdown", " .run-status", "goes on without these")
		r.Try("countdown", "func up() {}")
		r.Await("countdown", " .player-launcher.failed", "down")
		r.Act("countdown", "reset")
		r.Await("countdown", " .cell-player", "down(n - 1)")
	})
}

func TestExercise(t *testing.T) {
	r := booktest.Open(t, fixtureBook, "ko/cells.html")
	const ticks = `.exercise.solved, [data-exercise-link="diagonal"].solved`

	contains(t, r.Check("diagonal"), "크기가 2일 때 퀸이 1개입니다.")
	equal(t, "the number of boards in the counterexample", r.Count("#cell-diagonal .cell-output .figs > .fig"), 1)
	equal(t, "the output of Run", r.Run("diagonal"), "[0]")

	r.Click("#cell-diagonal .line:nth-child(2)")
	r.Wait(browsertest.InCell("diagonal", " textarea:focus") + ".selectionStart > 28")

	r.Edit("size", "func size() int { return 5 }")
	r.Edit("diagonal", "func renamed(n int) []int { return nil }")
	r.Check("diagonal")
	r.Await("diagonal", " .run-status", "호출할 수 없습니다")
	r.Await("diagonal", " .run-status", "함께 적용됩니다: size")

	r.Edit("diagonal", "func diagonal(n int) []int { print(\"spinning\"); for {} }")
	r.Start("diagonal", func() { r.Act("diagonal", "check") })
	r.Await("diagonal", " .cell-output", "spinning")
	r.Resize(320, 700)
	equal(t, "whether the buttons share one row on a phone", browsertest.Eval[bool](r.Tab, browsertest.InCell("diagonal", " .cell-tools")+".offsetHeight < 40"), true)
	r.Resize(1280, 800)
	r.Act("diagonal", "stop")
	r.Finish("diagonal")
	equal(t, "the number of ticks", r.Count(ticks), 0)

	r.Edit("diagonal", "import \"os\"\nfunc diagonal(n int) []int { os.Exit(0); return nil }")
	r.Check("diagonal")
	r.Await("diagonal", " .run-status", "프로그램을 종료했습니다")
	r.Edit("diagonal", "var all []int\nfunc diagonal(n int) []int { all = append(all, make([]int, n)...); return all }")
	r.Check("diagonal")
	r.Await("diagonal", " .run-status", "남아 있습니다: all.")

	r.Edit("diagonal", "func diagonal(n int) []int { return make([]int, n) }")
	r.Check("diagonal")
	r.Await("diagonal", " .run-status", "정답입니다")
	shown := r.Count(ticks)
	if shown < 2 {
		t.Errorf("%d ticks are shown, want the exercise's and the contents'", shown)
	}

	r.Visit("en/cells.html")
	equal(t, "the number of ticks in the other language", r.Count(ticks), shown)
	contains(t, r.Text(`[data-exercise-link="diagonal"]`), "(solved)")
}

func TestAnAnswerThatIsTooSlow(t *testing.T) {
	r := booktest.Open(t, strings.ReplaceAll(`-- lessons/01-slow/en.md --
# Slow

> [!EXERCISE] Powers
> Return 2 to the power n.

~~~go {#power mode="exercise"}
func power(n int) int { return 0 }
~~~
~~~go {#power-solution solution="power"}
func power(n int) int { return 1 << n }
~~~
~~~go {#power-check check="power" timeout="2s"}
for _, n := range []int{1, 60} {
	if power(n) != 1<<n {
		panic(n)
	}
}
~~~
`, "~~~", "```"), "en/slow.html")
	r.Edit("power", "func power(n int) (sum int) { for range 1 << n { sum++ }; return sum }")
	r.Check("power")
	r.Await("power", " .run-status", "too slow for the large cases")
}
