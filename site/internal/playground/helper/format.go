package helper

import (
	"errors"
	"go/format"
	"go/parser"
	"go/scanner"
	"go/token"
	"strings"
)

type formatted struct {
	Code  *string `json:"code,omitempty"`
	Line  int     `json:"line,omitempty"`
	Error string  `json:"error,omitempty"`
}

// formatCell is gofmt for a cell. Package format takes declarations or
// statements, and a cell mixes them, so each run of either is formatted alone.
func formatCell(s snippet) formatted {
	var out strings.Builder
	line := 1
	var previous string
	for _, run := range runs(s.Code) {
		text := strings.TrimSpace(run)
		lead := run[:strings.Index(run, text)]
		// The final newline keeps a comment from swallowing what format appends.
		neat, err := format.Source([]byte(text + "\n"))
		if err != nil {
			return syntaxError(err, line+strings.Count(lead, "\n"), strings.Count(text, "\n"))
		}
		if gap := previous[len(strings.TrimRight(previous, " \t\n")):] + lead; previous != "" {
			out.WriteString("\n\n"[:min(2, max(1, strings.Count(gap, "\n")))])
		}
		out.WriteString(strings.TrimSpace(string(neat)))
		line, previous = line+strings.Count(run, "\n"), run
	}
	return formatted{Code: new(out.String())}
}

// syntaxError places the first error of a run that starts at line first.
func syntaxError(err error, first, newlines int) formatted {
	var list scanner.ErrorList
	if !errors.As(err, &list) || len(list) == 0 {
		return formatted{Line: first, Error: err.Error()}
	}
	return formatted{Line: first + min(list[0].Pos.Line-1, newlines), Error: list[0].Msg}
}

// A class is what may be formatted together.
type class int

const (
	statements class = iota // var, const and type among them
	imports
	functions
)

// runs cuts code, at ends of lines, wherever its class changes. A whole
// program is one run.
func runs(code string) []string {
	file := token.NewFileSet().AddFile("", -1, len(code))
	var s scanner.Scanner
	s.Init(file, []byte(code), nil, scanner.ScanComments)

	var all []string
	var runStart, itemStart, depth int
	var first token.Token // of the item that is being read
	var last class
	for {
		pos, tok, literal := s.Scan()
		if first == token.ILLEGAL && tok != token.COMMENT {
			first = tok
		}
		switch tok {
		case token.PACKAGE:
			return []string{code}
		case token.LPAREN, token.LBRACK, token.LBRACE:
			depth++
		case token.RPAREN, token.RBRACK, token.RBRACE:
			depth--
		}
		if tok != token.EOF && (tok != token.SEMICOLON || literal != "\n" || depth > 0) {
			continue
		}
		end := len(code)
		if tok != token.EOF {
			end = file.Offset(pos)
		}
		if first != token.EOF {
			this := classOf(first, code[itemStart:end])
			if this != last && itemStart > 0 {
				all, runStart = append(all, code[runStart:itemStart]), itemStart
			}
			last = this
		}
		if tok == token.EOF {
			return append(all, code[runStart:])
		}
		itemStart, first = end, token.ILLEGAL
		if end < len(code) && code[end] != '\n' {
			// The line ended inside a comment, which stays with what precedes it.
			itemStart = min(len(code), end+strings.Index(code[end:]+"*/", "*/")+2)
		}
	}
}

func classOf(first token.Token, item string) class {
	switch first {
	case token.IMPORT:
		return imports
	case token.FUNC:
		// Only a function literal, with or without a call, is an expression.
		if _, err := parser.ParseExpr(item); err != nil {
			return functions
		}
	}
	return statements
}
