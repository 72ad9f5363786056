package tex

import (
	"fmt"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// A command reads its arguments, which follow its name.
type command func(p *parser, name string) *node

// commands holds those that are more than a symbol.
var commands map[string]command

// defineCommands is called by init: a command leads back to the table, so an initialiser cannot hold it.
func defineCommands() {
	commands = map[string]command{
		`\frac`:   pair(fraction, ""),
		`\dfrac`:  pair(fraction, "true"),
		`\cfrac`:  pair(fraction, "true"),
		`\tfrac`:  pair(fraction, "false"),
		`\binom`:  pair(binomial, ""),
		`\dbinom`: pair(binomial, "true"),
		`\tbinom`: pair(binomial, "false"),
		`\sqrt`:   (*parser).root,

		`\left`:     (*parser).left,
		`\begin`:    (*parser).environment,
		`\substack`: (*parser).substack,

		`\overset`:     pair(stack("mover"), ""),
		`\stackrel`:    pair(stack("mover"), ""),
		`\underset`:    pair(stack("munder"), ""),
		`\overline`:    rule("mover", "‾", "top"),
		`\underline`:   rule("munder", "_", "bottom"),
		`\overbrace`:   brace("mover", "⏞"),
		`\underbrace`:  brace("munder", "⏟"),
		`\xrightarrow`: arrow("→"),
		`\xleftarrow`:  arrow("←"),
		`\not`:         (*parser).not,

		`\operatorname`: (*parser).operatorName,
		`\mathop`:       reclass(function, inDisplay),
		`\mathbin`:      reclass(binary, never),
		`\mathrel`:      reclass(relation, never),
		`\mathord`:      reclass(ordinary, never),
		`\bmod`:         func(*parser, string) *node { return operator("mod", binary).pad(medium, medium) },
		`\mod`:          func(p *parser, name string) *node { return element("mrow", gap("0.667em"), p.modulus(name)) },
		`\pmod`: func(p *parser, name string) *node {
			return element("mrow", gap("0.444em"), symbols["("].node(automatic), p.modulus(name), symbols[")"].node(automatic))
		},

		`\phantom`: func(p *parser, name string) *node { return element("mphantom", p.argument(name)) },
		`\boxed`: func(p *parser, name string) *node {
			return element("mrow", p.argument(name)).set("style", "border:0.06em solid;padding:0.25em")
		},
	}
	for name, a := range accents {
		commands[name] = a.read
	}
	for name, f := range mathFonts {
		commands[name] = f.read
	}
	for name := range textStyles {
		commands[name] = (*parser).text
	}
	for name, height := range map[string]string{`\big`: "1.2em", `\Big`: "1.8em", `\bigg`: "2.4em", `\Bigg`: "3em"} {
		for suffix, c := range map[string]class{"": ordinary, "l": opening, "r": closing, "m": relation} {
			commands[name+suffix] = sized(height, c)
		}
	}
}

// pair makes a command of two arguments. Unless display is empty, it has a size of its own.
func pair(join func(a, b *node) *node, display string) command {
	return func(p *parser, name string) *node {
		n := join(p.argument(name), p.argument(name))
		if display != "" {
			return styled(display, n)
		}
		return n
	}
}

func fraction(above, below *node) *node { return element("mfrac", above, below) }

func binomial(n, k *node) *node { return fenced("(", ")", fraction(n, k).set("linethickness", "0")) }

// stack puts a note over or under a symbol, which keeps its class.
func stack(tag string) func(note, base *node) *node {
	return func(note, base *node) *node {
		if len(base.children) == 1 {
			base = base.children[0]
		}
		return element(tag, base, note).as(base.class)
	}
}

func (p *parser) root(name string) *node {
	if index := p.option(); index != nil {
		return element("mroot", p.argument(name), index)
	}
	return element("msqrt", p.argument(name))
}

// delimiter reads what follows \left and its like. A full stop is none.
func (p *parser) delimiter(command string) string {
	token := p.next()
	if text, ok := map[string]string{".": "", "<": "⟨", ">": "⟩"}[token]; ok {
		return text
	}
	text := symbols[token].text
	if text == "" || !strings.Contains(delimiters, text) {
		fail(p.at-len(token), `%s needs a delimiter after it, such as (, \{, \lfloor, or . for none`, command)
	}
	return text
}

func (p *parser) left(name string) *node {
	start := p.at
	left := p.delimiter(name)
	content := []*node{p.row("")}
	for p.accept(`\middle`) {
		content = append(content, fence(p.delimiter(`\middle`), ordinary).pad(thin, thin), p.row(""))
	}
	p.close(name, start, `\right`)
	return fenced(left, p.delimiter(`\right`), content...)
}

func sized(height string, c class) command {
	return func(p *parser, name string) *node {
		n := fence(p.delimiter(name), c).set("minsize", height).set("maxsize", height)
		if c == relation {
			n.pad(thick, thick)
		}
		return n
	}
}

// marked puts a mark over or under base, at full size.
func marked(tag string, base, mark *node) *node {
	return element(tag, base, mark).set(map[string]string{"mover": "accent", "munder": "accentunder"}[tag], "true")
}

func (a accent) read(p *parser, name string) *node {
	mark := leaf("mo", a.mark).set("stretchy", fmt.Sprint(a.wide))
	if name == `\vec` {
		mark.set("mathsize", "70%") // it is a whole arrow
	}
	return marked("mover", p.argument(name), mark)
}

// rule draws its line as a border, since few fonts can stretch one. The mark is for screen readers.
func rule(tag, mark, side string) command {
	return func(p *parser, name string) *node {
		return marked(tag, p.argument(name), leaf("mo", mark).set("stretchy", "false").set("style", "font-size:0;opacity:0")).
			set("style", fmt.Sprintf("border-%s:0.06em solid;padding-%[1]s:0.1em", side))
	}
}

func brace(tag, mark string) command {
	return func(p *parser, name string) *node {
		n := element("mrow", marked(tag, p.argument(name), leaf("mo", mark).set("stretchy", "true")))
		n.limits = always
		return n
	}
}

func arrow(text string) command {
	return func(p *parser, name string) *node {
		base, below := operator(text, relation).set("stretchy", "true"), p.option()
		above := element("mrow", gap(thick), p.argument(name), gap(thick))
		if below == nil {
			return element("mover", base, above).as(relation)
		}
		return element("munderover", base, below, above).as(relation)
	}
}

func (p *parser) not(string) *node {
	token := p.next()
	s := symbols[token]
	if s.class != relation && s.text != "∃" {
		fail(p.at-len(token), `\not needs a relation after it, such as = or \in`)
	}
	s.text = norm.NFC.String(s.text + "\u0338")
	return s.node(automatic)
}

func (p *parser) operatorName(name string) *node {
	limits := never
	if p.accept("*") {
		limits = inDisplay
	}
	p.font = upright
	return reclass(function, limits)(p, name)
}

// reclass gives its argument another part to play.
func reclass(c class, limits placing) command {
	return func(p *parser, name string) *node {
		n := p.argument(name)
		if width, ok := map[class]string{binary: medium, relation: thick}[c]; ok {
			n = element("mrow", gap(width), n, gap(width))
		}
		n.limits = limits
		return n.as(c)
	}
}

func (p *parser) modulus(name string) *node {
	return element("mrow", leaf("mi", "mod"), gap("0.333em"), p.argument(name))
}
