package sudoku

import (
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"testing"
)

// lessonPuzzle reads the digits of a Grid that the lesson declares.
func lessonPuzzle(t *testing.T, name string) (cells []int) {
	t.Helper()
	lesson, err := os.ReadFile("../../../lessons/06-smarter/en.md")
	if err != nil {
		t.Fatal(err)
	}
	literal := regexp.MustCompile(`(?s)var ` + name + ` = Grid\{.*?\n\}`).Find(lesson)
	for _, digit := range regexp.MustCompile(`\d`).FindAll(literal, -1) {
		cells = append(cells, int(digit[0]-'0'))
	}
	return cells
}

// completions solves a sudoku with boxes of any size, digit by digit: it finds
// the column of each digit in each row.
func completions(cells []int, size int) (all [][]int) {
	side := size * size
	cells = slices.Clone(cells)
	var put func(step int)
	put = func(step int) {
		if step == side*side {
			all = append(all, slices.Clone(cells))
			return
		}
		digit, row := step/side+1, step%side
		if slices.Contains(cells[row*side:][:side], digit) {
			put(step + 1)
			return
		}
		for col := range side {
			at := row*side + col
			free := cells[at] == 0
			for i := 0; free && i < len(cells); i++ {
				r, c := i/side, i%side
				free = cells[i] != digit || c != col && (r/size != row/size || c/size != col/size)
			}
			if free {
				cells[at] = digit
				put(step + 1)
				cells[at] = 0
			}
		}
	}
	put(0)
	return all
}

func toGrid(cells []int) (g Grid) {
	for i, d := range cells {
		g[i/n][i%n] = d
	}
	return g
}

func TestLessonPuzzlesHaveOneSolution(t *testing.T) {
	for name, size := range map[string]int{"small": 2, "puzzle": 3} {
		if got := len(completions(lessonPuzzle(t, name), size)); got != 1 {
			t.Errorf("%s has %d solutions", name, got)
		}
	}
}

func TestBothOrdersFindEverySolution(t *testing.T) {
	visits(toGrid(lessonPuzzle(t, "puzzle")), fewest)
	if len(solutions) != 1 {
		t.Fatalf("the lesson's puzzle gave %d solutions", len(solutions))
	}
	full := solutions[0]
	random := rand.New(rand.NewPCG(1, 2))
	for holes := range 53 {
		var cells []int
		for _, row := range full {
			cells = append(cells, row[:]...)
		}
		for _, i := range random.Perm(n * n)[:holes] {
			cells[i] = 0
		}
		start, want := toGrid(cells), completions(cells, box)
		for _, order := range []func() (int, int, bool){firstEmpty, fewest} {
			if count := visits(start, order); count <= holes || grid != start || len(solutions) != len(want) {
				t.Fatalf("%v: %d visits and %d solutions, want %d; left %v", start, count, len(solutions), len(want), grid)
			}
			for _, solution := range want {
				if !slices.Contains(solutions, toGrid(solution)) {
					t.Fatalf("%v: missed %v", start, solution)
				}
			}
		}
	}
}

func TestFewestShrinksTheTree(t *testing.T) {
	puzzle := toGrid(lessonPuzzle(t, "puzzle"))
	if slow, quick := visits(puzzle, firstEmpty), visits(puzzle, fewest); slow < 100*quick {
		t.Errorf("%d visits in reading order, and %d with the fewest options first", slow, quick)
	}
}
