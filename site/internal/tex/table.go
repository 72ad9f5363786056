package tex

import (
	"maps"
	"regexp"
	"slices"
	"strings"
)

// An environment is a kind of table.
type environment struct {
	left, right string // delimiters
	columns     string // the alignment of each, l, c or r; the pattern repeats
	width       int    // the most columns, or 0 for any number
	gap         string // between columns
	display     bool   // cells are set at the size of a display
	paired      bool   // each second column goes on from the one before, as in a &= b
}

var (
	aligned  = environment{columns: "rl", gap: "2em", display: true, paired: true}
	gathered = environment{columns: "c", width: 1, display: true}

	environments = map[string]environment{
		"aligned": aligned, "align": aligned, "align*": aligned, "split": aligned,
		"gathered": gathered, "gather": gathered, "gather*": gathered, "equation": gathered, "equation*": gathered,
		"cases":   {left: "{", columns: "l", width: 2, gap: "1em"},
		"dcases":  {left: "{", columns: "l", width: 2, gap: "1em", display: true},
		"array":   matrix("", ""),
		"matrix":  matrix("", ""),
		"pmatrix": matrix("(", ")"),
		"bmatrix": matrix("[", "]"),
		"Bmatrix": matrix("{", "}"),
		"vmatrix": matrix("|", "|"),
		"Vmatrix": matrix("‖", "‖"),
	}
)

func matrix(left, right string) environment {
	return environment{left: left, right: right, columns: "c", gap: "1em"}
}

func (p *parser) environment(command string) *node {
	start := p.at
	name := p.word(command)
	e, ok := environments[name]
	if !ok {
		fail(start, "unknown environment %.80q; %s", name, suggestion{name, slices.Collect(maps.Keys(environments)), "use aligned, cases, array or a matrix"})
	}
	if name == "array" {
		e.columns = strings.ReplaceAll(p.word(`\begin{array}`), " ", "")
		if e.width = len(e.columns); e.width == 0 || strings.Trim(e.columns, "lcr") != "" {
			fail(start, `the columns of an array are l, c and r, as in \begin{array}{lcr}; for rules use a Markdown table`)
		}
	}
	rows := p.rows(e)
	end := p.at
	if p.peek() == "&" {
		fail(p.at, "a row of %s has at most %d columns; remove this &, or end the row before it with \\\\", name, e.width)
	}
	if !p.accept(`\end`) {
		fail(start, `\begin{%s} is not closed; add its \end{%[1]s}`, name)
	}
	if other := p.word(`\end`); other != name {
		fail(end, `\begin{%s} is closed by \end{%.80s}; give both one name`, name, other)
	}
	if e.left == "" {
		return e.table(rows)
	}
	return fenced(e.left, e.right, e.table(rows).set("style", "padding:0 0.2em"))
}

func (p *parser) substack(name string) *node {
	start := p.at
	if !p.accept("{") {
		fail(start, "%s needs its rows in braces", name)
	}
	e := environment{columns: "c", width: 1}
	rows := p.rows(e)
	p.close("{", start, "}")
	return e.table(rows)
}

// rowGap matches the extra space in \\[2pt], which is dropped: rows are spaced alike.
var rowGap = regexp.MustCompile(`^\[ *-?[\d.]+ *[a-z]{2} *\]`)

// rows reads cells up to a token that neither divides them nor fits the environment.
func (p *parser) rows(e environment) (rows []*node) {
	for {
		row := element("mtr", element("mtd", p.row("")))
		for len(row.children) != e.width && p.accept("&") {
			row.children = append(row.children, element("mtd", p.row("")))
		}
		rows = append(rows, row)
		if !p.accept(`\\`) {
			return rows
		}
		p.at += len(rowGap.FindString(p.source[p.at:]))
		if token := p.peek(); token != "&" && token != `\\` && endsRow(token) {
			return rows
		}
	}
}

// A cell's alignment is also in its style, since MathML Core lacks columnalign.
// Chromium moves mathematics only for its own values of text-align.
var alignments = map[byte]string{'l': "left", 'r': "right"}

func (e environment) table(rows []*node) *node {
	for _, row := range rows {
		for i, cell := range row.children {
			left := e.gap
			if e.paired && i%2 == 1 {
				// An operator that starts the cell has its left operand in the one before.
				content := cell.children[0]
				content.children, left = slices.Insert(content.children, 0, leaf("mi", "")), "0"
			} else if i == 0 {
				left = "0"
			}
			style := "padding:0.2em 0 0.2em " + left
			if side, ok := alignments[e.columns[i%len(e.columns)]]; ok {
				cell.set("columnalign", side)
				style += ";text-align:" + side + ";text-align:-webkit-" + side
			}
			cell.set("style", style)
		}
	}
	table := element("mtable", rows...)
	if e.display {
		table.set("displaystyle", "true")
	}
	return table
}
