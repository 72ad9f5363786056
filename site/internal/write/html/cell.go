package html

import (
	"strings"

	"example.com/boardbook/site/internal/block"
	"example.com/boardbook/site/internal/cell/highlight"
	"example.com/boardbook/site/internal/cell/notebook"
	"example.com/boardbook/site/internal/cell/output"
	"example.com/boardbook/site/internal/edition"
)

// cell writes a cell: its bar, code, output and player. The playground and the
// player find their way by these classes and attributes.
func (w *writer) cell(n *block.Cell) {
	cell := w.page.Cell(n)
	prediction, predicted := n.NextSibling().(*block.Prediction)
	if predicted {
		cell.Caption = "" // it is the prediction's question
	}
	if cell.Runs() {
		w.need("cells", "exercises", "figures", "playground")
	}
	if w.page.Results[cell.ID].HasChess() {
		w.need("boards")
	}
	if w.Paper && !predicted && w.isBlank(n) {
		w.Put(`<div id="cell-%s"></div>`+"\n", cell.ID) // for links, and with no frame
		return
	}
	w.Put(`<div class="cell" id="cell-%s" data-cell="%s"`, cell.ID, cell.ID)
	if cell.Mode != notebook.Normal {
		w.Put(` data-mode="%s"`, string(cell.Mode))
	}
	w.Put(">")
	if cell.Mode != notebook.Hide {
		w.cellBar(cell)
		w.twinTabs(cell)
		w.code("cell-code", cell.Code, highlight.GoTokens(cell.Code), w.page.Changes(cell))
		if !w.Paper {
			w.twins(cell, true)
		}
	}
	if w.page.ShowsInput(n) {
		w.input(cell, false)
	}
	switch {
	case predicted && w.Paper:
		w.paperPrediction(prediction, cell)
	case predicted:
		w.predictionForm(prediction)
		w.output(cell)
	default:
		w.output(cell)
	}
	if w.Paper && cell.Mode != notebook.Hide {
		w.twins(cell, !predicted)
	}
	if href := w.Recordings[cell.ID]; href != "" {
		w.need("player")
		w.Put(`<div class="cell-player" data-recording="%s"></div>`, href)
	}
	if cell.Mode == notebook.Hide && cell.Caption != "" {
		w.Put(`<p class="cell-caption">%s</p>`, cell.Caption)
	}
	w.Put("</div>\n")
}

// isBlank reports whether a cell has nothing to show.
func (w *writer) isBlank(n *block.Cell) bool {
	cell := w.page.Cell(n)
	result := w.page.Results[cell.ID]
	return cell.Mode == notebook.Hide && cell.Caption == "" && !w.page.ShowsInput(n) &&
		len(result.Shown()) == 0 && result.Failure == nil && len(w.Stills[cell.ID]) == 0
}

func (w *writer) output(cell notebook.Cell) {
	render := output.HTML
	if w.Paper {
		render = output.Paper
	}
	if shown := render(w.page.Results[cell.ID], w.page.Labels.Text); shown != "" || !w.Paper {
		w.Put(`<div class="cell-output" data-label="%s">`, w.outputLabel(cell))
		w.WriteString(shown + "</div>")
	}
	w.stills(cell)
}

func (w *writer) cellBar(cell notebook.Cell) {
	w.Put(`<div class="cell-bar"><div class="cell-about">`)
	if cell.Caption != "" {
		w.Put(`<span class="cell-caption">%s</span> `, cell.Caption)
	}
	w.Put(`<a class="cell-id" href="#cell-%s">%s</a>`, cell.ID, cell.ID)
	if packages := edition.Packages(cell.From); len(packages) > 0 {
		w.Put(` <span class="cell-from">%s</span>`, w.say("cell.from", strings.Join(packages, ", ")))
	}
	w.fileNames(cell)
	if cell.Diff != "" {
		w.Put(` <a class="cell-diff" href="#cell-%s">%s</a>`, cell.Diff, w.say("cell.diff", cell.Diff))
	}
	if cell.Expect != "" {
		w.Put(` <span class="cell-expect">%s</span>`, w.say("cell.expect"))
	}
	w.Put("</div>")
	w.onScreen(`<div class="cell-tools"></div>`)
	w.Put("</div>")
}
