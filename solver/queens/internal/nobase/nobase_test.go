package nobase

import (
	"testing"

	"example.com/boardbook/solver/queens/internal/stagetest"
)

func TestRunsOffTheBoard(t *testing.T) {
	stagetest.CheckOutOfRange(t, func() { set(0) })
}
