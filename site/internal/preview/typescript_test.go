package preview

import (
	"testing"

	"example.com/boardbook/site/internal/browsertest/typescript"
)

//go:generate go test -run TestTypeScript -update-ts

func TestTypeScript(t *testing.T) {
	typescript.Check(t, "preview", typescript.Names{"Status": status{}})
}
