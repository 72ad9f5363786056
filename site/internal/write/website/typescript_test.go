package website

import (
	"testing"

	"example.com/boardbook/site/internal/browsertest/typescript"
	"example.com/boardbook/site/internal/edition"
)

//go:generate go test -run TestTypeScript -update-ts

func TestTypeScript(t *testing.T) {
	typescript.Check(t, "config", typescript.Names{"Config": config{}})
	typescript.Check(t, "offline", typescript.Names{"Listing": listing{}, "Listed": listedFile{}})
	typescript.Check(t, "search", typescript.Names{"Lesson": searchLesson{}, "Section": edition.Section{}})
}
