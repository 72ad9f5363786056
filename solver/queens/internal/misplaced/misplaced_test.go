package misplaced

import (
	"testing"

	"example.com/boardbook/solver/queens/internal/stagetest"
)

// Rows left over in pos make some boards come twice, solutions among them.
func TestCutsNothing(t *testing.T) {
	stagetest.Check(t, &put, pos[:], func() { set(0) }, stagetest.Boards{
		Count: 16_777_216, Safe: 109, First: []int{0, 0, 0, 0, 0, 0, 0, 0},
	})
}
