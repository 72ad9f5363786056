package playground_test

import (
	"testing"

	"example.com/boardbook/site/internal/browsertest"
	"example.com/boardbook/site/internal/browsertest/booktest"
)

func TestRunningACellShowsWhatItsPredictionHeldBack(t *testing.T) {
	r := booktest.Open(t, `-- lessons/01-guess/en.md --
# Guess

~~~go {#product predict="n" caption="What does it print?"}
n := 6 * 7
println(n)
~~~

It prints 42.
`, "en/guess.html")
	shown := func() [3]bool {
		return browsertest.Eval[[3]bool](r.Tab, `[".cell-output", ".held", ".prediction form"].map(s => document.querySelector(s).checkVisibility())`)
	}
	equal(t, "what is shown before", shown(), [3]bool{false, false, true})
	contains(t, r.Run("product"), "42")
	equal(t, "what is shown after", shown(), [3]bool{true, true, true})
}
