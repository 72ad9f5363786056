package diagram

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// A Table is rows under a header. A column of numbers is aligned to the right.
type Table struct {
	Header  []Label   `json:"header"`
	Rows    [][]Label `json:"rows"`
	Caption Label     `json:"caption,omitzero"`
}

func (t Table) about() (string, Label) { return "table", t.Caption }

func (t Table) check() error {
	if len(t.Header) == 0 {
		return errors.New("a table needs a header")
	}
	for i, row := range t.Rows {
		if len(row) != len(t.Header) {
			return fmt.Errorf("row %d has %d cells, but the header has %d", i+1, len(row), len(t.Header))
		}
	}
	return cmp.Or(atMost(2000, len(t.Rows), "rows"), atMost(64, len(t.Header), "columns"))
}

// cells returns the text of the header and the rows, and which columns hold numbers.
func (t Table) cells(labels Labels) (rows [][]string, numeric []bool) {
	rows = [][]string{translate(t.Header, labels)}
	numbers, words := make([]int, len(t.Header)), make([]int, len(t.Header))
	for _, row := range t.Rows {
		texts := translate(row, labels)
		rows = append(rows, texts)
		for col, text := range texts {
			if strings.Trim(text, "0123456789,.-−+e%×") != "" {
				words[col]++
			} else if text != "" {
				numbers[col]++
			}
		}
	}
	numeric = make([]bool, len(t.Header))
	for col := range numeric {
		numeric[col] = numbers[col] > 0 && numbers[col] >= words[col]
	}
	return rows, numeric
}

// columnWidths returns the width of each column's widest text.
func columnWidths(rows [][]string) []int {
	widths := make([]int, len(rows[0]))
	for _, row := range rows {
		for col, text := range row {
			widths[col] = max(widths[col], width(text))
		}
	}
	return widths
}

func (t Table) text(labels Labels) string {
	rows, numeric := t.cells(labels)
	widths := columnWidths(rows)
	rules := make([]string, len(widths))
	for col, columns := range widths {
		rules[col] = strings.Repeat("-", columns)
	}
	var lines []string
	for _, row := range slices.Insert(rows, 1, rules) {
		for col, text := range row {
			row[col] = alignLeft(text, widths[col])
			if numeric[col] {
				row[col] = alignRight(text, widths[col])
			}
		}
		lines = append(lines, strings.Join(row, "  "))
	}
	return joinLines(lines)
}

func (t Table) html(labels Labels) string {
	return `<div class="fig-scroll" tabindex="0">` + t.element(labels) + "</div>"
}

// element returns the table element alone.
func (t Table) element(labels Labels) string {
	rows, numeric := t.cells(labels)
	var c canvas
	c.add("<table><thead>")
	for i, row := range rows {
		c.add("<tr>")
		for col, text := range row {
			tag, attributes := "td", ""
			switch {
			case text == "":
			case i == 0:
				tag, attributes = "th", ` scope="col"`
			case col == 0:
				tag, attributes = "th", ` scope="row"`
			}
			if numeric[col] {
				attributes += ` class="number"`
			}
			c.add("<%v%v>%v</%v>", tag, attributes, escape(text), tag)
		}
		c.add("</tr>")
		if i == 0 {
			c.add("</thead><tbody>")
		}
	}
	c.add("</tbody></table>")
	return c.String()
}

func (t Table) draw(labels Labels) drawing {
	const pitch, padding = 26.0, 10.0
	rows, numeric := t.cells(labels)
	var c canvas
	left := 0.0
	for col, columns := range columnWidths(rows) {
		right := left + float64(columns)*letterWidth + 2*padding
		x, class := left+padding, "dg-start"
		if numeric[col] {
			x, class = right-padding, "dg-end"
		}
		for i, row := range rows {
			c.text(class, x, float64(i)*pitch+17, row[col])
		}
		left = right
	}
	c.add(`<path class="dg-base" d="M0 %vH%v"/>`, pitch, left)
	return drawing{w: left, h: pitch * float64(len(rows)), scale: 1, body: c.String(), alt: t.describe(labels)}
}

// describe reads the table out, row by row.
func (t Table) describe(labels Labels) string {
	rows, _ := t.cells(labels)
	lines := make([]string, len(rows))
	for i, row := range rows {
		lines[i] = strings.Join(row, "; ") + "."
	}
	return strings.Join(lines, " ")
}
