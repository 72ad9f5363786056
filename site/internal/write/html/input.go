package html

import (
	"strings"

	"example.com/boardbook/site/internal/block"
	"example.com/boardbook/site/internal/cell/notebook"
)

// inputApart writes an input that stands apart from its cell.
func (w *writer) inputApart(n *block.Input) {
	w.input(w.page.CellByID(n.Cell), true)
	w.Put("\n")
}

// input writes a cell's standard input. The playground makes it editable.
func (w *writer) input(cell notebook.Cell, apart bool) {
	w.need("input")
	w.Put(`<div class="cell-input" data-input="%s" role="group" aria-label="%s">`, cell.ID, w.say("input.of", cell.ID))
	w.Put(`<div class="input-bar"><span class="input-label">%s</span>`, w.say("input.label"))
	if apart {
		w.Put(` <a class="cell-id" href="#cell-%s">%s</a>`, cell.ID, cell.ID)
	}
	w.onScreen(`<div class="input-tools"></div>`)
	w.Put(`</div><div class="input-text"><pre tabindex="0"><code>`)
	for line := range strings.SplitSeq(strings.TrimSuffix(cell.Input, "\n"), "\n") {
		w.Put(`<span class="line">%s`+"\n</span>", line)
	}
	w.Put("</code></pre></div></div>")
}

// fileNames writes the names of a cell's files, as links if the format has the files.
func (w *writer) fileNames(cell notebook.Cell) {
	for _, file := range cell.Files {
		w.need("input")
		if w.FileAddress == nil {
			w.Put(` <span class="cell-file">%s</span>`, file.Name)
		} else {
			w.Put(` <a class="cell-file" href="%s" download="%s" title="%s">%s</a>`,
				w.FileAddress(file), file.Name[strings.LastIndexByte(file.Name, '/')+1:], w.say("input.file"), file.Name)
		}
	}
}
