package rowflags

import (
	"testing"

	"example.com/boardbook/solver/queens/internal/stagetest"
)

func TestListsEveryOrderOfRows(t *testing.T) {
	stagetest.Check(t, &put, pos[:], func() { set(0) }, stagetest.Boards{
		Count: 40_320, Safe: 92, First: []int{0, 1, 2, 3, 4, 5, 6, 7},
	})
}
