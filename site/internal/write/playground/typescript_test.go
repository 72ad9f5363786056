package playground

import (
	"testing"

	"example.com/boardbook/site/internal/browsertest/typescript"
)

//go:generate go test -run TestTypeScript -update-ts

func TestTypeScript(t *testing.T) {
	typescript.Check(t, "manifest", typescript.Names{"Manifest": manifest{}, "PackEntry": packEntry{}})
}
