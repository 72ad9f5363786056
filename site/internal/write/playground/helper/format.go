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

// A class is what may be formatted together.
type class int

const (
	statements class = iota // var, const and type among them
	imports
	functions
	program
)

// A run is a stretch of code of one class.
type run struct {
	class class
	text  string
}

// preludes tell package format what kind of code follows them.
var preludes = map[class]string{statements: "_()\n\n", imports: "package p\n\n", functions: "package p\n\n"}

// formatCell is gofmt for a cell. Package format takes declarations or
// statements, and a cell mixes them, so each run of either is formatted alone.
func formatCell(s snippet) formatted {
	var out strings.Builder
	line := 1
	for i, r := range runs(s.Code) {
		text, prelude := strings.TrimSpace(r.text), preludes[r.class]
		newlines := strings.Count(r.text[:strings.Index(r.text, text)], "\n")
		neat, err := format.Source([]byte(prelude + text + "\n"))
		if err != nil {
			at, message := firstError(err)
			at = min(max(0, at-1-strings.Count(prelude, "\n")), strings.Count(text, "\n"))
			return formatted{Line: line + newlines + at, Error: message}
		}
		if i > 0 {
			out.WriteString(strings.Repeat("\n", min(max(newlines, 1), 2)))
		}
		out.WriteString(strings.TrimSpace(strings.TrimPrefix(string(neat), strings.TrimSpace(prelude))))
		line += strings.Count(r.text, "\n")
	}
	return formatted{Code: new(out.String())}
}

func firstError(err error) (line int, message string) {
	if list, ok := errors.AsType[scanner.ErrorList](err); ok && len(list) > 0 {
		return list[0].Pos.Line, list[0].Msg
	}
	return 1, err.Error()
}

// runs cuts code wherever its class changes, before the newline that ends a
// declaration or a statement. A whole program is one run.
func runs(code string) []run {
	file := token.NewFileSet().AddFile("", -1, len(code))
	var s scanner.Scanner
	s.Init(file, []byte(code), nil, scanner.ScanComments)

	var all []run
	var start, depth, commentEnd int
	var first token.Token // of the declaration or statement that begins at start
	for {
		pos, tok, literal := s.Scan()
		if first == token.ILLEGAL && tok != token.COMMENT {
			first = tok
		}
		switch tok {
		case token.PACKAGE:
			return []run{{program, code}}
		case token.COMMENT:
			commentEnd = file.Offset(pos) + len(literal)
		case token.LPAREN, token.LBRACK, token.LBRACE:
			depth++
		case token.RPAREN, token.RBRACK, token.RBRACE:
			depth--
		}
		if tok != token.EOF && (tok != token.SEMICOLON || literal != "\n" || depth > 0) {
			continue
		}
		end := max(file.Offset(pos), commentEnd) // a line may end inside a comment
		next := run{classOf(first, code[start:end]), code[start:end]}
		if last := len(all) - 1; last >= 0 && (all[last].class == next.class || first == token.EOF) {
			all[last].text += next.text
		} else {
			all = append(all, next)
		}
		if tok == token.EOF {
			return all
		}
		start, first = end, token.ILLEGAL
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
