// Package highlight marks up code as HTML lines. It finds Go's tokens with
// go/scanner, which is several times faster than chroma's lexer, and gives them
// chroma's class names, so that one style sheet serves every language.
//
// It uses only the standard library, because the browser's editor runs it too.
package highlight

import (
	"iter"
	"strings"
)

// A Token is a run of source text in one style.
type Token struct {
	Class string // chroma's short name for the style; empty for plain text
	Text  string
}

// Go returns Go source, which need not be valid, as [AppendLines] writes it.
func Go(source string) string {
	return string(AppendLines(nil, GoTokens(source), nil))
}

// AppendLines appends the tokens to html as one <span class="line"> for each
// line, holding the line's text and its newline. The text content of the result
// is therefore exactly the source. A line for which marks, counted from 0, has
// a class gets that class too.
func AppendLines(html []byte, tokens iter.Seq[Token], marks []string) []byte {
	line, open := 0, false
	for token := range tokens {
		for rest := token.Text; rest != ""; {
			if !open {
				html = append(html, `<span class="line`...)
				if line < len(marks) && marks[line] != "" {
					html = append(append(html, ' '), marks[line]...)
				}
				html = append(html, `">`...)
				open = true
			}
			text, after, ends := strings.Cut(rest, "\n")
			html, rest = appendToken(html, token.Class, text), after
			if ends {
				html = append(html, "\n</span>"...)
				line, open = line+1, false
			}
		}
	}
	if open {
		html = append(html, "</span>"...)
	}
	return html
}

func appendToken(html []byte, class, text string) []byte {
	if class == "" || text == "" {
		return appendEscaped(html, text)
	}
	html = append(html, `<span class="`...)
	html = append(html, class...)
	html = append(html, `">`...)
	html = appendEscaped(html, text)
	return append(html, "</span>"...)
}

func appendEscaped(html []byte, text string) []byte {
	for i := range len(text) {
		switch c := text[i]; c {
		case '&':
			html = append(html, "&amp;"...)
		case '<':
			html = append(html, "&lt;"...)
		case '>':
			html = append(html, "&gt;"...)
		default:
			html = append(html, c)
		}
	}
	return html
}
