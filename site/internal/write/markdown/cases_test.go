package markdown

import (
	"testing"

	"example.com/boardbook/site/internal/block"
)

func TestEveryKindHasACase(t *testing.T) {
	for kind := range block.Kinds() {
		if cases[kind] == nil {
			t.Errorf("a %s has no rendering; add one to cases", kind)
		}
	}
}
