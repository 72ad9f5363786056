package breakguard

import (
	"testing"

	"example.com/boardbook/solver/queens/internal/stagetest"
)

func TestFindsOnlyTheRisingDiagonal(t *testing.T) {
	stagetest.Check(t, &put, pos[:], func() { set(0) }, stagetest.Boards{
		Count: 1, Safe: 0, First: []int{7, 6, 5, 4, 3, 2, 1, 0},
	})
}
