package breaktry

import (
	"testing"

	"example.com/boardbook/solver/queens/internal/stagetest"
)

func TestReadsBeforeColumnZero(t *testing.T) {
	stagetest.CheckOutOfRange(t, func() { set(0) })
}
