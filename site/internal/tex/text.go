package tex

import "strings"

// textStyles holds the commands for words. Unicode has no bold Hangul, so their look is CSS.
var textStyles = map[string]string{
	`\text`: "", `\textrm`: "", `\textnormal`: "", `\mbox`: "",
	`\textbf`: "font-weight:bold",
	`\textit`: "font-style:italic",
	`\textsf`: "font-family:sans-serif",
	`\texttt`: "font-family:monospace",
	`\textsc`: "font-variant:small-caps",
}

// noBreak is the only kind of space that MathML keeps at the ends of a text.
const noBreak = "\u00a0"

func (p *parser) text(name string) *node {
	start := p.at
	if !p.accept("{") {
		fail(start, "%s needs its words in braces", name)
	}
	row := element("mrow")
	var words strings.Builder
	flush := func() {
		if words.Len() > 0 {
			n := leaf("mtext", words.String())
			if style := textStyles[name]; style != "" {
				n.set("style", style)
			}
			row.children = append(row.children, n)
			words.Reset()
		}
	}
	for braces := 1; braces > 0; {
		token := p.token()
		p.at += len(token)
		_, nested := textStyles[token]
		switch s := symbols[strings.TrimRight(token, " \t\r\n")]; {
		case token == "":
			fail(start, "%s{ is not closed; add its }", name)
		case token == "{":
			braces++
		case token == "}":
			braces--
		case token == "$" || nested:
			flush()
			row.children = append(row.children, p.withinText(token))
		case strings.TrimSpace(token) == "" || s.class == space:
			p.run(func(r rune) bool { return strings.ContainsRune(" \t\r\n", r) })
			words.WriteString(noBreak)
		case token[0] != '\\':
			words.WriteString(token)
		case s.text != "":
			words.WriteString(s.text)
		default:
			fail(p.at-len(token), "%.80s cannot stand in %s; end the text before it", token, name)
		}
	}
	flush()
	return row
}

// withinText reads the mathematics after a dollar, or the words of another text command.
func (p *parser) withinText(opener string) *node {
	defer p.nest()()
	if opener != "$" {
		return p.text(opener)
	}
	start := p.at
	p.font = automatic
	row := p.row("")
	p.close("$", start, "$")
	return row
}
