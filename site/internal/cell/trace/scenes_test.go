package trace

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"example.com/boardbook/site/internal/browsertest"
)

func TestAFocusOfTheWrongFormIsRefused(t *testing.T) {
	for name, test := range map[string]struct{ focus, want string }{
		"sudoku":  {"row, col", "focus= must be a row, a column and a digit"},
		"subsets": {"i, sum", "focus= must be the number of an item, and true or false"},
		"queens":  {"j", "focus= must be of type board.Square, not int"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			e := readExample(t, "testdata/searches/"+name+".txtar")
			e.spec.Focus = test.focus
			if _, err := Render(e.records(t), asTyped); err == nil || !strings.Contains(err.Error(), test.want) {
				t.Errorf("got the error %v, want %q", err, test.want)
			}
		})
	}
}

// seek goes to the first step whose sentence holds the text.
func (r reader) seek(text string) {
	r.t.Helper()
	r.Exec(fmt.Sprintf(`{
		const slider = document.querySelector(".player-slider input");
		for (let step = 1; step <= slider.max; step++) {
			slider.value = step;
			slider.dispatchEvent(new Event("input"));
			if (document.querySelector(".player-sentence").textContent.includes(%s)) break;
		}
	}`, browsertest.Quote(text)))
	r.expect(".player-sentence", text)
}

func showsOtherScenes(r reader) {
	const bad, good = `.dg-place [data-mark="bad"]`, `.dg-place [data-mark="good"]`
	for _, test := range []struct {
		page, sentence, selector string
		count                    int
	}{
		{"en-sudoku", "Ruled out: 2 in (0,0). The column already has 2, in (2,0).", bad, 2},
		{"en-sudoku", "Backtrack: erasing 1 in (3,3).", ".player-gone", 1},
		{"ko-sudoku9", "가지치기: (0,0) 칸에 1. 같은 상자의 (2,1) 칸이 이미 1입니다.", bad, 2},
		{"en-coloring", "Ruled out: colour 2 for node C. Its neighbour B already has colour 2.", `[data-ends="1 2"].dg-bad`, 1},
		{"en-permutations", "Trying <b> at position 1.", `.dg-place [data-mark="focus"]`, 1},
		{"en-subsets", "Choosing “take 5”.", ".dg-place .dg-frame", 3},
		{"ko-subsets", "1번째 해", good, 2},
		{"en-blocked", "(1,2) is ruled out, so that branch is cut. That square is blocked.", ".dg-pair", 0},
		{"en-blocked", "It is attacked from (1,1), (1,3).", ".dg-pair.dg-bad", 2},
	} {
		r.Requests() // forgets the earlier ones
		r.open(test.page)
		r.seek(test.sentence)
		r.expectCount(".player-board "+test.selector, test.count)
		r.Axe()
		r.Shots(test.page, ".player")

		// Each page loads the code of its own kind of scene, and no other.
		requests, chess := r.Requests(), test.page == "en-blocked"
		for code, want := range map[string]bool{"dg-pieces": chess, "player.clash.crowded": chess, "dg-spares\"": !chess} {
			holds := func(url string) bool {
				content, _ := os.ReadFile(strings.TrimPrefix(url, "file://"))
				return strings.Contains(url, "/assets/") && strings.HasSuffix(url, ".js") && strings.Contains(string(content), code)
			}
			if got := slices.ContainsFunc(requests, holds); got != want {
				r.t.Errorf("%s: loading a script with %s is %t, want %t", test.page, code, got, want)
			}
		}
	}
}
