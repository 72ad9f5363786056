package blocked

import (
	"math/rand/v2"
	"testing"

	"example.com/boardbook/solver/board"
)

// matching returns the size of a largest matching of rising with falling
// diagonals, in which each open square is an edge.
func matching(rows []string) (size int) {
	partner := map[int]int{}
	var augment func(sum int, seen map[int]bool) bool
	augment = func(sum int, seen map[int]bool) bool {
		for r, row := range rows {
			c := sum - r
			if c < 0 || c >= len(row) || row[c] == '#' || seen[r-c] {
				continue
			}
			seen[r-c] = true
			if other, matched := partner[r-c]; !matched || augment(other, seen) {
				partner[r-c] = sum
				return true
			}
		}
		return false
	}
	for sum := range 2 * len(rows) {
		if augment(sum, map[int]bool{}) {
			size++
		}
	}
	return size
}

func TestSearchesAgreeWithMatching(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for round := range 270 {
		rows := make([]string, 1+round/30)
		for r := range rows {
			for range rows {
				if random.IntN(5) < round%6 {
					rows[r] += "#"
				} else {
					rows[r] += "."
				}
			}
		}
		answers := [][]board.Square{byColor(rising(rows))}
		if len(rows) <= 6 {
			answers = append(answers, most(rising(rows)))
		}
		for _, bishops := range answers {
			if want := matching(rows); len(bishops) != want || !board.Bishops(len(rows), bishops).NoAttacks().Safe() {
				t.Fatalf("%q: got %v, want %d peaceful bishops", rows, bishops, want)
			}
			for _, s := range bishops {
				if rows[s.Row-1][s.Col-1] != '.' {
					t.Fatalf("%q: %v is blocked", rows, s)
				}
			}
		}
	}
}

func TestCallsCountsTheTree(t *testing.T) {
	rows := []string{"..", ".."}
	// Without a bound the levels have 1, 2, 6 and 9 nodes.
	if got := calls(rows, most, func(int) int { return 1000 }); got != 18 {
		t.Errorf("%d calls without a bound, want 18", got)
	}
	if got := calls(rows, most, onePerDiagonal); got >= 18 {
		t.Errorf("%d calls with the bound, want fewer than 18", got)
	}
}
