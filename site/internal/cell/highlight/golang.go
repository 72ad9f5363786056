package highlight

import (
	"go/scanner"
	"go/token"
	"iter"
	"strings"
)

// GoTokens yields the tokens of Go source, which need not be valid. Their texts
// join up to exactly the source. Operators, punctuation and ordinary names are
// plain text.
func GoTokens(source string) iter.Seq[Token] {
	return func(yield func(Token) bool) {
		file := token.NewFileSet().AddFile("", -1, len(source))
		var s scanner.Scanner
		s.Init(file, []byte(source), nil, scanner.ScanComments)
		done := 0
		for {
			pos, kind, literal := s.Scan()
			if kind == token.EOF {
				break
			}
			start := file.Offset(pos)
			class := classOf(kind, literal, source[start:])
			if class == "" {
				continue
			}
			end := start + length(kind, literal, source[start:])
			if start > done && !yield(Token{Text: source[done:start]}) {
				return
			}
			if !yield(Token{Class: class, Text: source[start:end]}) {
				return
			}
			done = end
		}
		if done < len(source) {
			yield(Token{Text: source[done:]})
		}
	}
}

// length returns how much of rest, which starts with the token, the token
// covers. The scanner drops carriage returns from comments and raw strings.
func length(kind token.Token, literal, rest string) int {
	if kind != token.COMMENT && kind != token.STRING {
		return len(literal)
	}
	n := 0
	for i := range len(literal) {
		for rest[n] != literal[i] {
			n++
		}
		n++
	}
	return n
}

// classOf returns the class of the token with which rest starts.
func classOf(kind token.Token, literal, rest string) string {
	switch kind {
	case token.IDENT:
		return nameClass(literal, strings.HasPrefix(rest[len(literal):], "("))
	case token.COMMENT:
		if strings.HasPrefix(literal, "//") {
			return "c1"
		}
		return "cm"
	case token.STRING:
		return "s"
	case token.CHAR:
		return "sc"
	case token.INT:
		return "mi"
	case token.FLOAT, token.IMAG:
		return "mf"
	case token.IMPORT, token.PACKAGE:
		return "kn"
	case token.VAR, token.FUNC, token.STRUCT, token.MAP, token.CHAN, token.TYPE, token.INTERFACE, token.CONST:
		return "kd"
	}
	if kind.IsKeyword() {
		return "k"
	}
	return ""
}

func nameClass(name string, called bool) string {
	switch name {
	case "true", "false", "iota", "nil":
		return "kc"
	case "any", "bool", "byte", "comparable", "complex64", "complex128", "error", "float32", "float64",
		"int", "int8", "int16", "int32", "int64", "rune", "string",
		"uint", "uint8", "uint16", "uint32", "uint64", "uintptr":
		return "kt"
	case "append", "cap", "clear", "close", "complex", "copy", "delete", "imag", "len", "make",
		"max", "min", "new", "panic", "print", "println", "real", "recover":
		if called {
			return "nb"
		}
	}
	if called {
		return "nf"
	}
	return ""
}
