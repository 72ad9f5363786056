package tex

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// maxDepth bounds the recursion of the parser, and so of all that walks its tree.
const maxDepth = 40

// A parser reads one formula. A token is a command with its backslash, or one
// character, or "" at the end.
type parser struct {
	source string
	at     int
	depth  int
	font   font
}

func isLetter(r rune) bool { return 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' }
func isDigit(r rune) bool  { return '0' <= r && r <= '9' }

// token returns the token that starts where the parser is, even if it is a space.
func (p *parser) token() string {
	rest := p.source[p.at:]
	name, command := strings.CutPrefix(rest, `\`)
	if command && name != "" && isLetter(rune(name[0])) {
		return rest[:len(rest)-len(strings.TrimLeftFunc(name, isLetter))]
	}
	r, size := utf8.DecodeRuneInString(name)
	if size > 0 && (r == utf8.RuneError || r == 0xfffe || r == 0xffff || unicode.IsControl(r) && !strings.ContainsRune("\t\r\n", r)) {
		fail(p.at, "the character %U cannot be shown; remove it", r)
	}
	return rest[:len(rest)-len(name)+size]
}

// peek skips spaces and comments, and returns the next token.
func (p *parser) peek() string {
	for {
		if p.run(unicode.IsSpace); p.token() != "%" {
			return p.token()
		}
		end := strings.IndexByte(p.source[p.at:], '\n')
		if end < 0 {
			fail(p.at, `%% would hide the rest of the formula; write \%% for a per cent sign`)
		}
		p.at += end
	}
}

func (p *parser) next() string {
	token := p.peek()
	p.at += len(token)
	return token
}

// accept takes the next token if it is this one.
func (p *parser) accept(token string) bool {
	found := p.peek() == token
	if found {
		p.at += len(token)
	}
	return found
}

// run takes as many characters of a kind as there are.
func (p *parser) run(kind func(rune) bool) string {
	start := p.at
	p.at = len(p.source) - len(strings.TrimLeftFunc(p.source[start:], kind))
	return p.source[start:p.at]
}

// word takes an argument that is not mathematics, such as an environment's name.
func (p *parser) word(command string) string {
	start := p.at
	if p.accept("{") {
		if word := p.run(func(r rune) bool { return r != '}' }); p.accept("}") {
			return strings.TrimSpace(word)
		}
	}
	fail(start, "%s needs an argument in braces", command)
	return ""
}

// nest notes one more level, and returns what ends it. A change of font ends with it too.
func (p *parser) nest() (end func()) {
	if p.depth++; p.depth > 2*maxDepth { // a level is a row and an atom in it
		fail(p.at, "the formula is nested deeper than the limit of %d; split it", maxDepth)
	}
	outer := p.font
	return func() { p.depth, p.font = p.depth-1, outer }
}

// close takes the token that ends what opener began at the offset start.
func (p *parser) close(opener string, start int, closer string) {
	if !p.accept(closer) {
		if token := p.peek(); token == "&" || token == `\\` || token == `\middle` {
			p.stray()
		}
		fail(start, "%s is not closed; add its %s", opener, closer)
	}
}

// strays holds the tokens that end a row, with the advice for one that ends nothing.
var strays = map[string]string{
	"}":       `} closes nothing; write \} to show a brace`,
	"&":       `& has no column to start here; put the rows in \begin{aligned}…\end{aligned}, or write \& to show it`,
	`\\`:      `\\ cannot end a row inside braces or \left…\right; close them first`,
	"$":       `$ cannot stand inside a formula; write \$ to show it`,
	`\right`:  `\right has no \left; add one, or \left. for no delimiter`,
	`\middle`: `\middle must stand between \left and \right`,
	`\end`:    `\end has no \begin; add one`,
}

func (p *parser) stray() { fail(p.at, "%s", strays[p.peek()]) }

func endsRow(token string) bool { return token == "" || strays[token] != "" }
