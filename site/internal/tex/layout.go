package tex

// TeX's three spaces.
const (
	thin   = "0.167em"
	medium = "0.222em"
	thick  = "0.278em"
)

// A size is TeX's style: how large a part of a formula is set.
type size int

const (
	displaySize size = iota
	textSize
	scriptSize
)

var withLimits = map[string]string{"msub": "munder", "msup": "mover", "msubsup": "munderover"}

// layout places the limits and spaces in n, which is set at the size s.
func layout(n *node, s size) {
	if tag, ok := withLimits[n.tag]; ok && (n.limits == always || n.limits == inDisplay && s == displaySize) {
		n.tag = tag
		if op := n.core(); op != nil && s != displaySize {
			op.set("movablelimits", "false")
		}
	}
	switch {
	case n.get("displaystyle") == "true":
		s = displaySize
	case n.tag == "mstyle":
		s = textSize
	case n.tag == "mtable":
		s = max(s, textSize)
	case n.tag == "mfrac":
		s = min(s+1, scriptSize)
	}
	for i, child := range n.children {
		if i > 0 && n.hasScripts() {
			s = scriptSize
		}
		layout(child, s)
	}
	if n.tag == "mrow" {
		spaceOperators(n.children, s)
		n.children = spaceFunctions(n.children)
	}
}

// hasScripts reports whether the children of n, after the first, are set small around it.
func (n *node) hasScripts() bool {
	switch n.tag {
	case "msub", "msup", "msubsup", "munder", "mover", "munderover", "mroot":
		return true
	}
	return false
}

// core returns the operator that n is, apart from its scripts, or nil.
func (n *node) core() *node {
	for n.hasScripts() {
		n = n.children[0]
	}
	if n.tag != "mo" {
		return nil
	}
	return n
}

// spaceOperators overrules the browser's spaces where TeX's differ. The browser
// goes by an operator's character and by whether it starts or ends its row.
func spaceOperators(row []*node, s size) {
	var atoms []*node
	for _, n := range row {
		if n.class != space {
			atoms = append(atoms, n)
		}
	}
	for i, n := range atoms {
		before, after := opening, closing
		if i > 0 {
			before = atoms[i-1].class
		}
		if i+1 < len(atoms) {
			after = atoms[i+1].class
		}
		if n.class == binary && (before != ordinary && before != closing || after == relation || after == closing || after == punctuation) {
			n.class = ordinary // a sign, as in (−1)
		}
		op := n.core()
		switch {
		case op == nil || op.get("lspace") != "" || n.class == large:
		case n.class == opening || n.class == closing:
			if op.text == "|" || op.text == "‖" || op.text == "!" || op.text == "?" {
				op.pad("0", "0")
			}
		case n.class == ordinary || s == scriptSize || len(atoms) == 1:
			op.pad("0", "0")
		case n.class == relation && (before == relation || after == relation || op.text == ":"):
			between := map[bool]string{true: "0", false: thick}
			op.pad(between[before == relation], between[after == relation])
		}
	}
}

// applied is the invisible operator by which a screen reader says "log of n".
const applied = "\u2061"

// spaceFunctions sets the names of functions apart from the letters around them.
func spaceFunctions(row []*node) (spaced []*node) {
	for i, n := range row {
		if n.class == function && i > 0 && (row[i-1].class == ordinary || row[i-1].class == closing) {
			spaced = append(spaced, gap(thin))
		}
		spaced = append(spaced, n)
		if n.class == function && i+1 < len(row) {
			switch row[i+1].class {
			case ordinary, function:
				spaced = append(spaced, leaf("mo", applied).pad("0", thin))
			case opening:
				spaced = append(spaced, leaf("mo", applied))
			default:
			}
		}
	}
	return spaced
}
