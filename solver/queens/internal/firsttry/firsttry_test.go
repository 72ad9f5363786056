package firsttry

import (
	"testing"

	"example.com/boardbook/solver/queens/internal/stagetest"
)

func TestGivesOnlyTheMainDiagonal(t *testing.T) {
	stagetest.Check(t, &put, pos[:], set, stagetest.Boards{
		Count: 1, Safe: 0, First: []int{0, 1, 2, 3, 4, 5, 6, 7},
	})
}
