package breakwrap

import (
	"testing"

	"example.com/boardbook/solver/queens/internal/stagetest"
)

func TestFindsNothing(t *testing.T) {
	stagetest.Check(t, &put, pos[:], func() { set(0) }, stagetest.Boards{
		Count: 0, Safe: 0,
	})
}
