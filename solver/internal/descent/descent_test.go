package descent

import (
	"math"
	"testing"

	"example.com/boardbook/solver/queens"
)

// safeBoards counts the safe boards that begin with pos, judging each whole.
func safeBoards(size int, pos []int) int {
	for i, row := range pos {
		for before, other := range pos[:i] {
			if row == other || row+i == other+before || row-i == other-before {
				return 0
			}
		}
	}
	count := 1
	for row := range size {
		count += safeBoards(size, append(pos, row))
	}
	return count
}

func TestEstimatesApproachTheTrueSize(t *testing.T) {
	for size := range 10 {
		want := safeBoards(size, nil)
		if got := treeSize(size, nil); got != want {
			t.Errorf("treeSize(%d) = %d, want %d", size, got, want)
		}
		if got := estimate(size, 10_000); math.Abs(float64(got-want)) > 1+0.02*float64(want) {
			t.Errorf("estimate(%d) = %d, want about %d", size, got, want)
		}
	}
}

func TestSafeRowsLeadToEverySolution(t *testing.T) {
	for pos := range queens.Solutions(7) {
		if rows := safeRows(7, pos[:6]); len(rows) != 1 || rows[0] != pos[6] {
			t.Errorf("safeRows(7, %v) = %v, want [%d]", pos[:6], rows, pos[6])
		}
	}
}
