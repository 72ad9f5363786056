package branching

import (
	"testing"

	"example.com/boardbook/solver/queens/internal/stagetest"
)

func TestListsEveryBoard(t *testing.T) {
	stagetest.Check(t, &put, pos[:], func() { set(0) }, stagetest.Boards{
		Count: 16_777_216, Safe: 92, First: []int{0, 0, 0, 0, 0, 0, 0, 0},
	})
}
