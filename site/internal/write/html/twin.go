package html

import (
	"path"
	"strings"

	"example.com/boardbook/site/internal/cell/notebook"
	"example.com/boardbook/site/internal/edition"
)

// twins writes a cell's twins, in a panel for each language. A script makes the tabs.
func (w *writer) twins(cell notebook.Cell, withOutputs bool) {
	twins := w.page.TwinsOf(cell)
	for i, t := range twins {
		if i == 0 || twins[i-1].Language != t.Language {
			w.Put(`<div class="twin" id="%s" data-twin="%s" data-name="%s">`, t.Anchor, t.ID, t.Name)
		}
		w.twin(cell, t)
		if withOutputs {
			w.twinOutput(t)
		}
		if i == len(twins)-1 || twins[i+1].Language != t.Language {
			w.Put("</div>")
		}
	}
}

func (w *writer) twin(cell notebook.Cell, t edition.Twin) {
	alone := t.Alone()
	w.Put(`<p class="twin-name">%s <code>%s</code></p>`, t.Name, path.Base(t.Path))
	w.code("cell-code twin-code", t.Shown, tokensOf(t.ID, t.Shown), t.Changes())
	w.Put(`<div class="twin-run" data-file="%s"><p>`, t.Path)
	if cell.Runs() {
		w.onScreen(`<span class="needs-js no-print">%s </span>`, w.say("twin.only-go"))
	}
	if t.Shown != strings.TrimSpace(t.Code) {
		w.Put("%s ", w.say("twin.part"))
	}
	others := alone.Others()
	if len(others) == 1 && others[0] == alone.Input {
		w.Put("%s ", w.say("twin.input", alone.Input))
	} else if len(others) > 0 {
		w.Put("%s ", w.say("twin.needs", strings.Join(others, ", ")))
	}
	w.Put("%s <code>%s</code></p>", w.say("twin.run"), alone.Command(""))
	w.onScreen(`<div class="twin-tools no-print">`)
	if w.TwinAddress != nil {
		label := "twin.download"
		if len(others) > 0 {
			label = "twin.download-zip"
		}
		w.Put(`<a class="button quiet" href="%s" download="">%s</a>`, w.TwinAddress(t), w.say(label))
	}
	w.onScreen("</div>")
	w.Put("</div>")
}

// twinOutput writes what a twin prints, if that is not what its cell does.
func (w *writer) twinOutput(t edition.Twin) {
	if t.Stated != nil {
		w.Put(`<div class="twin-output" data-says="%s"><p>%s</p><pre><samp>%s</samp></pre></div>`, t.StatedLabel(), w.say(t.StatedLabel(), t.Name), t.Stated.Text)
	}
}

// twinTabs keeps the room for a cell's tabs, so that nothing moves when they come.
func (w *writer) twinTabs(cell notebook.Cell) {
	if len(w.page.Twins[cell.ID]) > 0 {
		w.need("twins")
		w.onScreen(`<div class="twin-tabs needs-js no-print" data-source="%s"></div>`, w.TwinSources)
	}
}

// outputLabel says whose output it is, where that could be a twin's.
func (w *writer) outputLabel(cell notebook.Cell) string {
	if len(w.page.Twins[cell.ID]) > 0 {
		return w.say("twin.prints", "Go")
	}
	return w.say("cell.output")
}
