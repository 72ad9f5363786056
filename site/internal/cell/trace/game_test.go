package trace

import (
	"path"
	"regexp"
	"strings"
	"testing"

	"example.com/boardbook/site/internal/browsertest"
)

// guessMoves plays up to 20 moves by trying everything that can be pressed, and
// returns all that the game said. It stops with "stuck" if no guess is accepted.
const guessMoves = `(() => {
	const all = selector => [...document.querySelectorAll(selector)];
	const score = () => parseInt(all(".game-score")[0].textContent.replace(/^\D*/, ""));
	const said = [];
	const press = button => {
		const before = score();
		button.click();
		said.push(all(".game-sentence")[0].textContent);
		return score() > before;
	};
	const tryPlace = place => press(place) ||
		all(".game-option").some((_, i) => (place.click(), press(all(".game-option")[i])));
	while (score() < 20) {
		all(".game-on:not([hidden])")[0]?.click();
		if (all(".game-back[hidden]").length) break;
		if (!press(all(".game-back")[0]) && !all(".game-table > button").some(tryPlace)) return "stuck";
	}
	return said.join("\n");
})()`

func TestEverySearchCanBePlayed(t *testing.T) {
	tab := browsertest.New(t)
	r := reader{tab, t, browsertest.FileURL(writePages(t))}
	games := 0
	for _, example := range playable {
		r.open("en-" + path.Base(example))
		if r.Count(".game-invitation") != r.Count(".player-board") {
			t.Fatalf("%s: a player has a game if and only if it has a board", example)
		}
		// A full sudoku has too many guesses to try.
		if r.Count(".player-board") == 0 || strings.HasSuffix(example, "sudoku9") {
			continue
		}
		games++
		r.Click(".game-invitation button")
		r.Text(".game-table")
		said := browsertest.Eval[string](tab, guessMoves)
		if !strings.Contains(said, "Right.") || strings.Contains(said, "game.") || strings.Contains(said, "player.") {
			t.Errorf("%s: the game is stuck, or lacks a label:\n%s", example, said)
		}
	}
	if games == 0 {
		t.Error("no example has a game")
	}
}

// A search with a list of states goes from one branch to another in a single step.
func TestTheLatestChoiceIsTakenBack(t *testing.T) {
	r := reader{browsertest.New(t), t, browsertest.FileURL(writePages(t))}
	r.open("en-states")
	r.Click(".game-invitation button")
	r.Text(".game-table")
	said := browsertest.Eval[string](r.Tab, `Array.from({length: 30}, () => {
		document.querySelector(".game-on:not([hidden])")?.click();
		const show = document.querySelector(".game-show:not([hidden])");
		show?.click();
		return show ? document.querySelector(".game-sentence").textContent : "";
	}).join("\n")`)
	var placed []string
	backs := 0
	for _, move := range regexp.MustCompile(`(goes on|taking back) ([^.]+)`).FindAllStringSubmatch(said, -1) {
		if move[1] == "goes on" {
			placed = append(placed, strings.Fields(move[2])...)
			continue
		}
		if backs++; len(placed) == 0 || placed[len(placed)-1] != move[2] {
			t.Fatalf("%s is taken back from %s:\n%s", move[2], placed, said)
		}
		placed = placed[:len(placed)-1]
	}
	if backs == 0 {
		t.Errorf("nothing is taken back:\n%s", said)
	}
}
