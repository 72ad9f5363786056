package helper

import (
	"cmp"
	"hash/fnv"
	"io"
	"slices"
	"strconv"

	"example.com/boardbook/site/internal/cell/notebook"
	"example.com/boardbook/site/internal/cell/output"
)

// slowdown is how many times longer than in a build a program may run here.
const slowdown = 6

// edits holds the reader's code, by cell id, and the reader's inputs.
type edits map[string]string

// input returns the reader's version of a cell's standard input, if there is
// one; see web/input/place.ts. A model solution follows its exercise's, so that
// the two can be compared. A check keeps the author's.
func (e edits) input(cell notebook.Cell) (text string, edited bool) {
	if text, edited = e[cell.InputOf+".input"]; text != "" {
		text += "\n"
	}
	return text, edited && cell.CheckOf == ""
}

// A revision is the lesson as the reader has changed it.
type revision struct {
	Edits edits `json:"edits"`
}

func (h *Helper) notebook(e revision) *notebook.Notebook {
	if len(e.Edits) == 0 {
		return h.author
	}
	return notebook.New(h.revised(e))
}

// revised returns a copy of the cells, with the reader's code in them.
func (h *Helper) revised(e revision) []notebook.Cell {
	cells := slices.Clone(h.cells)
	for i, cell := range cells {
		if code, ok := e.Edits[cell.ID]; ok {
			cells[i] = cell.Edited(code + "\n")
		}
		if text, ok := e.Edits.input(cell); ok {
			cells[i].Input = text
		}
	}
	return cells
}

// fingerprints identifies the program of each cell. That of a cell which the
// edits do not reach is empty.
func (h *Helper) fingerprints(e revision) map[string]string {
	nb := h.notebook(e)
	prints := map[string]string{}
	reached := false
	for _, cell := range h.cells {
		_, edited := e.Edits[cell.ID]
		_, fed := e.Edits.input(cell)
		prints[cell.ID] = ""
		if reached = reached || edited; (reached || fed) && cell.Runs() {
			prints[cell.ID] = h.fingerprint(nb, cell.ID)
		}
	}
	return prints
}

// fingerprint identifies a cell's program. It is empty if that is the author's.
func (h *Helper) fingerprint(nb *notebook.Notebook, id string) string {
	if _, ok := h.authorFingerprints[id]; !ok {
		h.authorFingerprints[id] = hashProgram(h.author, id)
	}
	if hash := hashProgram(nb, id); hash != h.authorFingerprints[id] {
		return hash
	}
	return ""
}

// hashProgram leaves out the line directives, so that a declaration which has
// only moved within its cell makes no output stale.
func hashProgram(nb *notebook.Notebook, id string) string {
	program, _ := nb.Program(id) // a refused cell has an empty source, unlike any other
	hash := fnv.New64a()
	_, _ = io.WriteString(hash, program.Input+program.WithoutLines()) // a hash takes all
	return strconv.FormatUint(hash.Sum64(), 36)
}

// A purpose says which of a cell's programs is meant.
type purpose string

const (
	toRun      purpose = "run"      // its own
	toCheck    purpose = "check"    // its exercise's check
	toRecord   purpose = "record"   // its player's recording
	toDownload purpose = "download" // its own, to stand alone
)

type order struct {
	revision
	Cell    string  `json:"cell"`
	Purpose purpose `json:"purpose"`
}

type assembly struct {
	Source      string          `json:"source"`
	Imports     []string        `json:"imports,omitempty"`
	Input       string          `json:"input"`
	Files       []notebook.File `json:"files,omitempty"`
	Fingerprint string          `json:"fingerprint"` // of the cell's own program, whatever the purpose
	Limits      limits          `json:"limits"`
	Failure     *output.Failure `json:"failure,omitempty"`
	Check       sealed          `json:"check"`
	Unwatched   []string        `json:"unwatched,omitempty"`
}

// sealed is what a verdict needs to know of a check's program.
type sealed struct {
	Seal  string   `json:"seal,omitempty"`
	State []string `json:"state,omitempty"`
}

type limits struct {
	Milliseconds int64 `json:"milliseconds"`
	Output       int   `json:"output"`
	Memory       int   `json:"memory"`
	Endless      bool  `json:"endless"` // the program is meant to run out of time
}

func (h *Helper) assemble(o order) assembly {
	nb := h.notebook(o.revision)
	h.edited = nb
	a := assembly{Fingerprint: h.fingerprint(nb, o.Cell)}
	var program notebook.Program
	switch o.Purpose {
	case toDownload:
		program.Source, a.Failure = nb.Standalone(o.Cell)
	case toCheck:
		var check notebook.CheckProgram
		check, a.Failure = nb.Check(o.Cell)
		program, a.Check = check.Program, sealed{check.Seal, check.State}
	case toRecord:
		program, a.Failure = nb.Recording(o.Cell)
	default:
		program, a.Failure = nb.Program(o.Cell)
	}
	a.Source, a.Limits = program.Source, h.limits(o, a.Fingerprint == "")
	a.Imports, a.Input, a.Files, a.Unwatched = program.Imports, program.Input, program.Files, program.Unwatched
	return a
}

func (h *Helper) limits(o order, unchanged bool) limits {
	var timed notebook.Cell
	for _, cell := range h.cells {
		if (o.Purpose == toCheck && cell.CheckOf == o.Cell) || (o.Purpose != toCheck && cell.ID == o.Cell) {
			timed = cell
		}
	}
	l := limits{Output: notebook.OutputLimit, Memory: notebook.MemoryLimit}
	if o.Purpose == toRecord {
		l.Output = notebook.RecordingLimit
	}
	timeout := cmp.Or(timed.Timeout, notebook.DefaultTimeout)
	if timed.Expect == output.Timeout {
		l.Endless = unchanged && o.Purpose == toRun
		if !l.Endless {
			// The author's limit is meant to expire, and the reader's repair is not.
			timeout = max(timeout, notebook.DefaultTimeout)
		}
	}
	if !l.Endless {
		timeout *= slowdown
	}
	l.Milliseconds = timeout.Milliseconds()
	return l
}
