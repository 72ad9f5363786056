package prevrow

import (
	"testing"

	"example.com/boardbook/solver/queens/internal/stagetest"
)

func TestLetsDistantQueensAttack(t *testing.T) {
	stagetest.Check(t, &put, pos[:], func() { set(0) }, stagetest.Boards{
		Count: 5_242, Safe: 92, First: []int{0, 2, 4, 1, 5, 7, 3, 6},
	})
}
