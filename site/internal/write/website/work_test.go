package website

import (
	"testing"

	"example.com/boardbook/site/internal/browsertest/typescript"
	"example.com/boardbook/site/internal/edition"
)

func TestTypeScriptOfWork(t *testing.T) {
	typescript.Check(t, "work", typescript.Names{
		"Lesson": workLesson{}, "Text": workText{}, "Question": edition.Question{}, "Choice": edition.Choice{},
	})
}
