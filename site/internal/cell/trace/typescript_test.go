package trace

import (
	"testing"

	"example.com/boardbook/site/internal/browsertest/typescript"
)

//go:generate go test -run TestTypeScript -update-ts

func TestTypeScript(t *testing.T) {
	typescript.Check(t, "recording", typescript.Names{"Recording": recording{}, "TreeNode": node{}})
}
