package syntax

import (
	"go/scanner"
	"go/token"
	"iter"
	"strings"
)

// A Token is a token or a comment, as go/scanner gives it.
type Token struct {
	Kind   token.Token
	Offset int
	Text   string // empty for an operator
}

// Tokens yields the tokens of source, which need not be valid Go.
func Tokens(source string, mode scanner.Mode) iter.Seq[Token] {
	return func(yield func(Token) bool) {
		file := token.NewFileSet().AddFile("", -1, len(source))
		var s scanner.Scanner
		s.Init(file, []byte(source), nil, mode)
		for pos, kind, text := s.Scan(); kind != token.EOF; pos, kind, text = s.Scan() {
			if !yield(Token{kind, file.Offset(pos), text}) {
				return
			}
		}
	}
}

// Replace returns source with each comment or literal of one kind passed through replace.
func Replace(source string, kind token.Token, replace func(text string) string) string {
	var b strings.Builder
	done := 0
	for t := range Tokens(source, scanner.ScanComments) {
		if t.Kind != kind {
			continue
		}
		if text := replace(t.Text); text != t.Text {
			b.WriteString(source[done:t.Offset] + text)
			done = t.Offset + len(t.Text)
		}
	}
	return b.String() + source[done:]
}
