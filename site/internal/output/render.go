package output

import (
	"encoding/json"
	"strings"

	"example.com/boardbook/solver/diagram"
)

// Sprite returns the shapes of the pieces, which a page includes once.
func Sprite() string { return diagram.Sprite() }

// HTML renders printed text, figures, a check's reasons and the failure, if
// any. It returns "" for a result that has none of them.
func HTML(r Result, labels Labels) string {
	var b strings.Builder
	inFigures := false
	for _, record := range r.Records {
		html := recordHTML(record, labels)
		if html == "" {
			continue
		}
		// Figures that follow each other share a row.
		if isFigure := record.Kind == KindFigure; isFigure && !inFigures {
			b.WriteString(`<div class="figs">`)
		} else if !isFigure && inFigures {
			b.WriteString("</div>")
		}
		inFigures = record.Kind == KindFigure
		b.WriteString(html)
	}
	if inFigures {
		b.WriteString("</div>")
	}
	if r.Failure != nil {
		b.WriteString(r.Failure.html(labels))
	}
	return b.String()
}

func recordHTML(record Record, labels Labels) string {
	switch record.Kind {
	case KindText:
		return preformatted("out-text", record.Text)
	case KindFigure:
		html, err := draw(diagram.HTML, record, labels)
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

// preformatted returns a pre element, which the keyboard can reach if its text
// may have to scroll.
func preformatted(class, text string) string {
	const columns, rows = 30, 20 // what fits on a phone
	text = strings.TrimSuffix(text, "\n")
	if text == "" {
		return ""
	}
	scrolls := strings.Count(text, "\n") >= rows
	for line := range strings.Lines(text) {
		scrolls = scrolls || len(line)+7*strings.Count(line, "\t") > columns
	}
	open := `<pre class="` + class + `">`
	if scrolls {
		open = `<pre class="` + class + `" tabindex="0">`
	}
	if text[0] == '\n' {
		open += "\n" // HTML drops a newline that opens a pre element
	}
	return open + escape(text) + "</pre>"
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
	for _, record := range r.Records {
		if record.Kind == KindValue || record.Kind == KindTrace {
			continue
		}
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
			b.WriteString(record.Text)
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
