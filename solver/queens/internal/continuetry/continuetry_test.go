package continuetry

import (
	"testing"

	"example.com/boardbook/solver/queens/internal/stagetest"
)

func TestLetsDistantColumnsShareARow(t *testing.T) {
	stagetest.Check(t, &put, pos[:], func() { set(0) }, stagetest.Boards{
		Count: 6_588_344, Safe: 92, First: []int{0, 1, 0, 1, 0, 1, 0, 1},
	})
}
