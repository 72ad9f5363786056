package tex

import (
	_ "embed"
	"slices"
	"strings"
)

// A symbol is a character, or a command without arguments.
type symbol struct {
	text   string // for a space, its width
	class  class
	limits placing
}

//go:embed symbols.txt
var symbolTable string

var symbols = func() map[string]symbol {
	kinds := map[string]symbol{
		"ordinary": {}, "binary": {class: binary}, "relation": {class: relation}, "punctuation": {class: punctuation},
		"opening": {class: opening}, "closing": {class: closing}, "space": {class: space},
		"integral": {class: large}, "sum": {class: large, limits: inDisplay},
		"function": {class: function}, "limit": {class: function, limits: inDisplay},
	}
	symbols := map[string]symbol{}
	for line := range strings.Lines(symbolTable) {
		fields := strings.Fields(line)
		if len(fields) == 0 || fields[0] == "#" {
			continue
		}
		s, ok := kinds[fields[0]]
		if !ok {
			panic("symbols.txt: unknown kind " + fields[0])
		}
		if s.class == function {
			for _, name := range fields[1:] {
				s.text = strings.Replace(name[1:], "lim", "lim\u2009", strings.Count(name, "limsup")+strings.Count(name, "liminf"))
				symbols[name] = s
			}
			continue
		}
		for entry := range slices.Chunk(fields[1:], 2) {
			s.text = entry[1]
			symbols[entry[0]] = s
			if _, taken := symbols[s.text]; !taken && s.class != space && s.text[0] >= 0x80 {
				symbols[s.text] = s // it may be typed as it is
			}
		}
	}
	return symbols
}()

// delimiters are the symbols that can stretch.
const delimiters = `()[]{}⟨⟩⌊⌋⌈⌉⟦⟧|‖/\↑↓↕⇑⇓`

func (s symbol) node(f font) *node {
	var n *node
	switch {
	case s.class == ordinary:
		return f.identifier(s.text)
	case s.class == space && s.text[0] == '-': // MathML Core has no negative width
		return element("mspace").set("style", "margin-left:"+s.text).as(space)
	case s.class == space:
		return gap(s.text)
	case s.class == function:
		n = leaf("mi", s.text).as(function)
	case strings.Contains(delimiters, s.text):
		n = operator(s.text, s.class).set("stretchy", "false")
	default:
		n = operator(s.text, s.class)
	}
	n.limits = s.limits
	return n
}

// An accent is a mark over its argument.
type accent struct {
	mark      string
	combining string // the same in plain text
	wide      bool
}

var accents = map[string]accent{
	`\hat`: {"ˆ", "\u0302", false}, `\widehat`: {"ˆ", "\u0302", true},
	`\tilde`: {"˜", "\u0303", false}, `\widetilde`: {"˜", "\u0303", true},
	`\vec`: {"→", "\u20d7", false}, `\overrightarrow`: {"→", "\u20d7", true}, `\overleftarrow`: {"←", "\u20d6", true},
	`\bar`: {"¯", "\u0304", false}, `\dot`: {"˙", "\u0307", false}, `\ddot`: {"¨", "\u0308", false},
	`\acute`: {"´", "\u0301", false}, `\grave`: {"`", "\u0300", false},
	`\check`: {"ˇ", "\u030c", false}, `\breve`: {"˘", "\u0306", false},
}
