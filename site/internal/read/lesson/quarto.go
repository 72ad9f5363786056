package lesson

import "regexp"

var quartoRule = rule{check: (*document).checkQuartoOptions}

// quartoOption matches the line with which a cell of Quarto begins its options.
var quartoOption = regexp.MustCompile(`^//\| *[a-z-]+:`)

// checkQuartoOptions warns of options that are only a comment here.
func (d *document) checkQuartoOptions() {
	for _, cell := range d.page.Cells {
		if typed := quartoOption.FindString(cell.Code); typed != "" && cell.File == d.Name {
			d.Warnf(cell.Line+1, `%#q is an option of Quarto, and is shown as a comment; write attributes on the fence, as in {#id mode="hide"}`, typed)
		}
	}
}
