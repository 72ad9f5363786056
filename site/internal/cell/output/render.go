package output

import (
	"encoding/json"
	"strings"

	"example.com/boardbook/solver/diagram"
)

// HTML renders printed text, figures, a check's reasons and the failure, if
// any. It returns "" for a result that has none of them.
func HTML(r Result, labels Labels) string { return markup(diagram.HTML).result(r, labels) }

// Paper is [HTML] for a page that is printed.
func Paper(r Result, labels Labels) string { return markup(diagram.Paper).result(r, labels) }

// A markup is a way to draw a figure as HTML.
type markup func(diagram.Figure, Labels) (string, error)

func (m markup) result(r Result, labels Labels) string {
	var b strings.Builder
	for records := r.Shown(); len(records) > 0; {
		html, used := m.record(records[0], labels), 1
		if records[0].Kind == KindFigure {
			html, used = m.figureRow(records, labels)
		} else if len(records) > 1 && records[1].Kind == KindFigure && narrow(records[0]) {
			// A few short lines and the one board that they describe stand side by side.
			row, figures := m.figureRow(records[1:], labels)
			html, used = html+row, 1+figures
			if figures == 1 && isBoard(records[1]) {
				html = `<div class="out-beside">` + html + "</div>"
			}
		}
		b.WriteString(html)
		records = records[used:]
	}
	if r.Failure != nil {
		b.WriteString(r.Failure.html(labels))
	}
	return b.String()
}

// figureRow renders the figures with which the records begin, and counts them.
func (m markup) figureRow(records []Record, labels Labels) (html string, used int) {
	var b strings.Builder
	for ; used < len(records) && records[used].Kind == KindFigure; used++ {
		b.WriteString(m.record(records[used], labels))
	}
	return `<div class="figs">` + b.String() + "</div>", used
}

// narrow reports whether the record is text that fits a phone without scrolling.
func narrow(record Record) bool {
	const columns, rows = 30, 20
	if record.Kind != KindText || strings.Count(record.Text, "\n") > rows {
		return false
	}
	for line := range strings.Lines(record.Text) {
		if len(line)+7*strings.Count(line, "\t") > columns {
			return false
		}
	}
	return true
}

func (m markup) record(record Record, labels Labels) string {
	switch record.Kind {
	case KindText:
		return textHTML(record)
	case KindFigure:
		html, err := draw(m, record, labels)
		if err != nil {
			return `<p class="out-reason">` + escape(undrawable(err, labels)) + "</p>"
		}
		return html
	case KindFail:
		return `<p class="out-reason">` + escape(Reason(record, labels)) + "</p>"
	default:
		return ""
	}
}

// textHTML returns a pre element, which the keyboard can reach if it may have to scroll.
func textHTML(record Record) string {
	text := strings.TrimSuffix(onScreen(record.Text, htmlRun), "\n")
	if text == "" {
		return ""
	}
	open := `<pre class="out-text" tabindex="0">`
	if narrow(record) {
		open = `<pre class="out-text">`
	}
	if text[0] == '\n' {
		open += "\n" // HTML drops a newline that opens a pre element
	}
	return open + text + "</pre>"
}

// Text renders what [HTML] does, for a terminal.
func Text(r Result, labels Labels) string {
	var b strings.Builder
	block := func(text string) {
		if b.Len() > 0 && !strings.HasSuffix(b.String(), "\n") {
			b.WriteByte('\n')
		}
		b.WriteString(text)
	}
	afterFigure := false
	for _, record := range r.Shown() {
		if afterFigure {
			b.WriteByte('\n')
		}
		afterFigure = record.Kind == KindFigure
		switch record.Kind {
		case KindFigure:
			text, err := draw(diagram.Text, record, labels)
			if err != nil {
				text = undrawable(err, labels) + "\n"
			}
			block(text)
		case KindFail:
			block(Reason(record, labels) + "\n")
		default:
			b.WriteString(onScreen(record.Text, plainRun))
		}
	}
	if r.Failure != nil {
		block(r.Failure.text(labels))
	}
	return b.String()
}

// SVG renders a figure record as a document that needs nothing else. It returns
// "" for a record that holds no figure.
func SVG(record Record, labels Labels) string {
	if record.Kind != KindFigure {
		return ""
	}
	svg, err := draw(diagram.SVG, record, labels)
	if err != nil {
		return ""
	}
	return svg
}

// Reason returns the text of a fail record.
func Reason(record Record, labels Labels) string {
	var reason diagram.Label
	if json.Unmarshal(record.Data, &reason) != nil || reason.Key == "" {
		return say(labels, "refused")
	}
	return reason.In(labels)
}

func draw(as func(diagram.Figure, Labels) (string, error), record Record, labels Labels) (string, error) {
	figure, err := diagram.Decode(record.Data)
	if err != nil {
		return "", err
	}
	return as(figure, labels)
}

func undrawable(err error, labels Labels) string { return say(labels, "undrawable", err) }

var escaper = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", `"`, "&quot;", "\x00", "\uFFFD")

func escape(text string) string { return escaper.Replace(strings.ToValidUTF8(text, "\uFFFD")) }
