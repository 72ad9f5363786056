package notebook

import (
	"errors"
	"go/format"
	"go/scanner"
	"go/token"
	"strings"
)

// Format is gofmt for a cell. Package format takes declarations or statements,
// and a cell mixes them, so each run of either is formatted alone. With an
// error it returns the line at fault.
func Format(code string) (neat string, line int, err error) {
	end := 0
	for _, run := range runs(code) {
		prelude := preludes[run.kind]
		text, err := format.Source([]byte(prelude + run.text + "\n"))
		if list, ok := errors.AsType[scanner.ErrorList](err); ok {
			within := list[0].Pos.Line - 1 - strings.Count(prelude, "\n")
			return "", run.line + min(max(within, 0), strings.Count(run.text, "\n")), errors.New(list[0].Msg)
		} else if err != nil {
			return "", run.line, err
		}
		neat += strings.Repeat("\n", min(max(strings.Count(code[end:run.offset], "\n"), 1), 2))
		neat += strings.TrimSpace(strings.TrimPrefix(string(text), strings.TrimSpace(prelude)))
		end = run.offset + len(run.text)
	}
	return strings.TrimSpace(neat + code[end:]), 0, nil // code may be all comments
}

// preludes tell package format what kind of code follows them.
var preludes = map[token.Token]string{token.ILLEGAL: "_()\n\n", token.IMPORT: "package p\n\n", token.FUNC: "package p\n\n"}

// runs joins the chunks that can be formatted together. A whole program is one run.
func runs(code string) (all []chunk) {
	for _, c := range split(code) {
		if c.kind == token.VAR || c.kind == token.CONST || c.kind == token.TYPE {
			c.kind = token.ILLEGAL // they are statements too
		}
		if last := len(all) - 1; last >= 0 && (all[last].kind == c.kind || all[last].kind == token.PACKAGE) {
			all[last].text = code[all[last].offset : c.offset+len(c.text)]
		} else {
			all = append(all, c)
		}
	}
	return all
}
