package lastrow

import (
	"testing"

	"example.com/boardbook/solver/queens/internal/stagetest"
)

func TestLetsNeighboursAttack(t *testing.T) {
	stagetest.Check(t, &put, pos[:], func() { k = 0; set(0) }, stagetest.Boards{
		Count: 17_842, Safe: 92, First: []int{0, 2, 4, 1, 5, 6, 3, 7},
	})
}
