package notebook

import (
	"go/scanner"
	"go/token"
	"strings"

	"example.com/boardbook/site/internal/cell/syntax"
)

// A chunk is a stretch of a cell's code: one declaration, or a run of
// statements, with the comments that lead up to it.
type chunk struct {
	text   string
	line   int         // of its first byte, from 1
	offset int         // of that byte, in the code
	kind   token.Token // the declaration's keyword; token.ILLEGAL for statements
}

// scan returns the tokens of code, without its comments. Errors are left for the compiler to report.
func scan(code string) (tokens []syntax.Token) {
	commentEnd := 0
	for t := range syntax.Tokens(code, scanner.ScanComments) {
		if t.Kind == token.COMMENT {
			commentEnd = t.Offset + len(t.Text)
			continue
		}
		t.Offset = max(t.Offset, commentEnd-1) // a line may end inside a comment, which must stay whole
		tokens = append(tokens, t)
	}
	return tokens
}

// split cuts a cell's code into declarations and runs of statements.
func split(code string) []chunk {
	var chunks []chunk
	start := 0
	line := 1
	inStatements := false
	for rest := scan(code); len(rest) > 0; {
		n := through(rest, token.SEMICOLON)
		kind := declares(rest[:n], inStatements)
		end := len(code)
		if n < len(rest) {
			end = rest[n-1].Offset + 1
		}
		rest = rest[n:]

		inStatements = inStatements || kind == token.ILLEGAL
		if last := len(chunks) - 1; last >= 0 && kind == token.ILLEGAL && chunks[last].kind == kind {
			chunks[last].text = code[chunks[last].offset:end]
		} else {
			chunkStart := end - len(strings.TrimLeft(code[start:end], " \t\r\n"))
			first := line + strings.Count(code[start:chunkStart], "\n")
			chunks = append(chunks, chunk{code[chunkStart:end], first, chunkStart, kind})
		}
		line += strings.Count(code[start:end], "\n")
		start = end
	}
	for i := range chunks {
		chunks[i].text = strings.TrimRight(chunks[i].text, " \t\r\n")
	}
	return chunks
}

// through returns how many lexemes there are up to and including the first
// tok that is outside all brackets, or all of them if there is none.
func through(lexemes []syntax.Token, tok token.Token) int {
	depth := 0
	for i, l := range lexemes {
		switch l.Kind {
		case token.LPAREN, token.LBRACK, token.LBRACE:
			depth++
		case token.RPAREN, token.RBRACK, token.RBRACE:
			depth = max(depth-1, 0)
		}
		if depth == 0 && l.Kind == tok {
			return i + 1
		}
	}
	return len(lexemes)
}

// declares returns the keyword of the lesson's declaration that the lexemes
// spell, or token.ILLEGAL if they belong to the cell's statements.
func declares(lexemes []syntax.Token, afterStatement bool) token.Token {
	switch tok := lexemes[0].Kind; tok {
	case token.PACKAGE, token.IMPORT:
		return tok
	case token.VAR, token.CONST, token.TYPE:
		if !afterStatement {
			return tok
		}
	case token.FUNC:
		// A function literal has no name after "func", nor after the
		// brackets that would hold a receiver.
		rest := lexemes[1:]
		if startsWith(rest, token.IDENT) ||
			startsWith(rest[through(rest, token.RPAREN):], token.IDENT, token.LPAREN) {
			return tok
		}
	}
	return token.ILLEGAL
}

func startsWith(lexemes []syntax.Token, toks ...token.Token) bool {
	for i, tok := range toks {
		if i >= len(lexemes) || lexemes[i].Kind != tok {
			return false
		}
	}
	return true
}
