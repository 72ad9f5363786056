package bitmask

import (
	"testing"

	"example.com/boardbook/solver/queens/internal/stagetest"
)

func TestFindsExactlyTheSolutions(t *testing.T) {
	stagetest.Check(t, &put, pos[:], func() { set(0, 0, 0, 0) }, stagetest.Boards{
		Count: 92, Safe: 92, First: []int{0, 4, 7, 5, 2, 6, 1, 3},
	})
}
