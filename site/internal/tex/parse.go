package tex

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/boardbook/site/internal/diag"
)

// formula reads the whole source. Several rows are centred, one above another.
func (p *parser) formula() *node {
	rows := p.rows(environment{columns: "c", width: 1})
	if p.peek() != "" {
		p.stray()
	}
	if len(rows) == 1 {
		return rows[0].children[0].children[0]
	}
	return environments["gathered"].table(rows)
}

// row reads up to a token that ends rows, or up to stop.
func (p *parser) row(stop string) *node {
	defer p.nest()()
	row := element("mrow")
	for token := p.peek(); !endsRow(token) && token != stop; token = p.peek() {
		if font, ok := fontSwitches[token]; ok {
			p.next()
			p.font = font
			continue
		}
		switch token {
		case `\displaystyle`, `\textstyle`:
			display := map[string]string{`\displaystyle`: "true", `\textstyle`: "false"}[p.next()]
			row.children = append(row.children, styled(display, p.row(stop)))
		case `\over`:
			p.next()
			return element("mrow", fraction(row, p.row(stop)))
		case `\choose`:
			p.next()
			return element("mrow", binomial(row, p.row(stop)))
		case "^", "_", "'":
			row.children = append(row.children, p.scripts(element("mrow")))
		default:
			row.children = append(row.children, p.scripts(p.atom(true)))
		}
	}
	return row
}

// scripts reads the primes and scripts that follow base, if there are any.
func (p *parser) scripts(base *node) *node {
	var sub, sup *node
	for {
		token, start := p.peek(), p.at
		switch {
		case token == `\limits`:
			p.next()
			base.limits = always
		case token == `\nolimits`:
			p.next()
			base.limits = never
		case token == "_" && sub == nil:
			sub = p.argument(p.next())
		case token == "^" && sup == nil:
			sup = p.argument(p.next())
		case token == "'" && sup == nil:
			sup = element("mrow")
			for p.accept("'") {
				sup.children = append(sup.children, operator("′", ordinary))
			}
			if p.accept("^") {
				sup.children = append(sup.children, p.argument("^"))
			}
		case token == "_" || token == "^" || token == "'":
			fail(start, "a second %s on one symbol is ambiguous; group with braces, as in x^{a^b} or x_{i_j}", token)
		default:
			return scripted(base, sub, sup)
		}
	}
}

func scripted(base, sub, sup *node) *node {
	var n *node
	switch {
	case sub == nil && sup == nil:
		return base
	case sup == nil:
		n = element("msub", base, sub)
	case sub == nil:
		n = element("msup", base, sup)
	default:
		n = element("msubsup", base, sub, sup)
	}
	if base.class != space {
		n.class, n.limits = base.class, base.limits
	}
	return n
}

// argument reads a group, or else one token's worth: \frac12 is a half.
func (p *parser) argument(command string) *node {
	token := p.peek()
	if endsRow(token) || token == "^" || token == "_" {
		fail(p.at, "%s lacks an argument; give it one in braces", command)
	}
	if token == "{" {
		return p.atom(false)
	}
	return element("mrow", p.atom(false))
}

// option reads an argument in square brackets, or returns nil.
func (p *parser) option() *node {
	start := p.at
	if !p.accept("[") {
		return nil
	}
	row := p.row("]")
	p.close("[", start, "]")
	return row
}

// atom reads one thing that can take scripts. If greedy, that may be a whole number or word.
func (p *parser) atom(greedy bool) *node {
	defer p.nest()()
	token := p.next()
	start := p.at - len(token)
	if s, ok := symbols[strings.TrimRight(token, " \t\r\n")]; ok {
		return s.node(p.font)
	}
	if command, ok := commands[token]; ok {
		return command(p, token)
	}
	r, _ := utf8.DecodeRuneInString(token)
	more := func(kind func(rune) bool) {
		if greedy {
			token += p.run(kind)
		}
	}
	switch {
	case r == '{':
		row := p.row("")
		p.close("{", start, "}")
		return row
	case slices.Contains(unsupported, token):
		fail(start, "%s is not supported, as formulas have no equation numbers, colours, macros or packages; write the formula without it", token)
	case r == '\\':
		fail(start, "unknown command %.80s; %s", token, suggestion{token, names, "see docs/formulas.md for those that are known"})
	case r == '#':
		fail(start, `# has no meaning in a formula; write \# to show it`)
	case isDigit(r):
		more(isDigit)
		if rest := p.source[p.at:]; greedy && len(rest) > 1 && rest[0] == '.' && isDigit(rune(rest[1])) {
			token += p.next() + p.run(isDigit)
		}
		return leaf("mn", p.font.apply(token))
	case isWordy(r):
		more(isWordy)
		return leaf("mtext", token)
	case isLetter(r) && p.font != automatic:
		more(isLetter)
	}
	return p.font.identifier(token)
}

// isWordy reports whether a letter has no case, as in Hangul. Such letters spell words, not products.
func isWordy(r rune) bool { return unicode.Is(unicode.Lo, r) }

// names lists every command, for suggestions.
var names []string

func init() {
	defineCommands()
	names = slices.Concat(slices.Collect(maps.Keys(symbols)), slices.Collect(maps.Keys(commands)), slices.Collect(maps.Keys(fontSwitches)),
		strings.Fields(`\right \middle \end \limits \nolimits \over \choose \displaystyle \textstyle`))
	names = slices.DeleteFunc(names, func(name string) bool { return len(name) < 3 || name[0] != '\\' })
}

// A suggestion is the advice for an unknown name. It is costly, and worked out only if it is printed.
type suggestion struct {
	name      string
	known     []string
	otherwise string
}

func (s suggestion) String() string {
	name, known := s.name, s.known
	if slices.Contains(known, name) {
		return "it cannot stand here; put it in braces with what it applies to"
	}
	// Among so many short names, two edits reach several. Swapped letters are the likeliest slip.
	sorted := func(word string) []byte { return slices.Sorted(slices.Values([]byte(word))) }
	shuffled := slices.DeleteFunc(slices.Clone(known), func(k string) bool {
		return len(k) != len(name) || !slices.Equal(sorted(k), sorted(name))
	})
	if nearest := cmp.Or(diag.Nearest(name, slices.Values(shuffled)), diag.Nearest(name, slices.Values(known))); nearest != "" {
		return "did you mean " + nearest + "?"
	}
	return s.otherwise
}

// unsupported are common commands, which must not be taken for slips of others.
var unsupported = strings.Fields(`\tag \label \ref \eqref \color \textcolor \def \newcommand \renewcommand \ce \SI \si \cancel`)
