package tex

import (
	"regexp"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// plain returns n as text on one line, with spaces to spare.
func (n *node) plain() string {
	parts := make([]string, len(n.children))
	for i, child := range n.children {
		parts[i] = child.plain()
	}
	switch n.tag {
	case "mi", "mn":
		return strings.Map(unstyle, n.text)
	case "mtext":
		return n.text
	case "mo":
		return n.plainOperator()
	case "mspace", "mphantom":
		if n.get("style") != "" { // a negative space
			return ""
		}
		return " "
	case "mfrac":
		if n.get("linethickness") == "0" {
			return parts[0] + " choose " + parts[1]
		}
		return bracket(parts[0]) + "/" + bracket(parts[1])
	case "msqrt":
		return "√" + bracket(parts[0])
	case "mroot":
		return raise(parts[1]) + "√" + bracket(parts[0])
	case "msub", "munder", "msup", "mover", "msubsup", "munderover":
		return n.plainScripts(parts)
	case "mtable":
		return strings.Join(parts, "; ")
	case "mtr":
		return strings.Join(parts, " ")
	case "mrow":
		for i, child := range n.children {
			// Beside a letter, a/b would read as another quotient.
			if child.tag == "mfrac" && child.get("linethickness") == "" &&
				(i > 0 && n.children[i-1].class == ordinary || i+1 < len(parts) && (n.children[i+1].class == ordinary || n.children[i+1].class == opening)) {
				parts[i] = "(" + parts[i] + ")"
			}
		}
	}
	return strings.Join(parts, "")
}

// unstyle returns the letter that a reader would search for. ℕ and its like are symbols of their own.
func unstyle(r rune) rune {
	if r >= '𝐀' || r == 'ℎ' {
		return []rune(norm.NFKC.String(string(r)))[0]
	}
	return r
}

func (n *node) plainOperator() string {
	tight := n.get("rspace") == "0"
	switch {
	case n.text == applied && n.get("rspace") == "":
		return ""
	case n.text == applied:
		return " "
	case n.class == punctuation && !tight, n.class == large:
		return n.text + " "
	case n.class != binary && n.class != relation:
		return n.text
	}
	text := n.text
	if n.get("lspace") != "0" {
		text = " " + text
	}
	if !tight {
		text += " "
	}
	return text
}

func (n *node) plainScripts(parts []string) string {
	if n.get("accent") != "" || n.get("accentunder") != "" {
		mark := strings.ReplaceAll(n.children[1].text, "‾", "¯")
		for _, a := range accents {
			if a.mark == mark {
				return norm.NFC.String(bracket(parts[0]) + a.combining)
			}
		}
		return parts[0]
	}
	text := strings.TrimRight(parts[0], " ")
	after := parts[0][len(text):]
	if n.tag != "msup" && n.tag != "mover" {
		text += "_" + bracket(parts[1])
	}
	if n.tag != "msub" && n.tag != "munder" {
		text += raise(parts[len(parts)-1])
	}
	return text + after
}

var single = regexp.MustCompile(`^([\d.]+|\pL+|.)[′!²³]*$`)

// bracket puts brackets around all but one number, word or symbol.
func bracket(text string) string {
	if text = strings.TrimSpace(text); single.MatchString(text) {
		return text
	}
	return "(" + text + ")"
}

var superscripts = strings.NewReplacer("0", "⁰", "1", "¹", "2", "²", "3", "³", "4", "⁴", "5", "⁵", "6", "⁶", "7", "⁷", "8", "⁸", "9", "⁹", "∗", "*", "∘", "°")

// raise returns an exponent.
func raise(text string) string {
	if strings.Trim(text, "0123456789′∗∘") == "" {
		return superscripts.Replace(text)
	}
	return "^" + bracket(text)
}
