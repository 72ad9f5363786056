// Package notebook assembles the cells of a lesson into Go programs, and reads
// what the compiler and the runtime say about them. It is pure, and also runs
// in the browser.
package notebook

import (
	"time"

	"example.com/boardbook/site/internal/cell/output"
	"example.com/boardbook/site/internal/cell/trace"
)

// The limits on one run of a program. The limit on its stack is in package cellrt.
const (
	DefaultTimeout = 10 * time.Second
	OutputLimit    = 1 << 20  // bytes
	RecordingLimit = 16 << 20 // bytes of output, for a player's recording
	MemoryLimit    = 1 << 30  // bytes
)

// A Mode says what is done with a cell.
type Mode string

// The values of mode=.
const (
	Normal   Mode = ""
	NoRun    Mode = "norun"    // highlighted only
	Hide     Mode = "hide"     // only the output is shown
	Exercise Mode = "exercise" // the starter code of an exercise
)

// A Cell is one go fence of a lesson. The fields that JSON leaves out are of
// no use to the browser.
type Cell struct {
	ID string `json:"id"`

	// Code is what the reader sees and may edit. It is the fence's body; once
	// From has been resolved, the declarations that it names stand first.
	Code string `json:"code"`

	// Authored is the author's code, once [Cell.Edited] has replaced it.
	Authored *string `json:"-"`

	// From lists the declarations to show from packages' source. Resolving it
	// sets FromLines and Support.
	From      []string `json:"-"`
	FromLines int      `json:"-"`                 // how many lines of Code precede the fence's body
	Support   string   `json:"support,omitempty"` // the imports and unshown declarations that they reach

	// Packages describes, by path, the imports whose use their text does not
	// give away. The runner sets it; see [Cell.OpaqueImports].
	Packages map[string]Package `json:"packages,omitempty"`

	Mode    Mode          `json:"mode,omitempty"`
	Expect  output.Cause  `json:"expect,omitempty"`
	Timeout time.Duration `json:"timeout,omitempty"` // 0 for the default
	Player  *Player       `json:"player,omitempty"`

	// A cell with one of these is the model solution, or the hidden check, of
	// the exercise with that id.
	SolutionOf string `json:"solutionOf,omitempty"`
	CheckOf    string `json:"checkOf,omitempty"`

	// Lent keeps [Notebook.LentTo] for an exercise whose solution is left out.
	Lent []string `json:"lent,omitempty"`

	// Input is the cell's standard input: empty, or lines that each end in \n.
	// InputOf is the id that its fence names, which for a model solution may be
	// the exercise's; it is empty if there is no fence.
	Input   string `json:"input,omitempty"`
	InputOf string `json:"inputOf,omitempty"`

	Files []File `json:"files,omitempty"` // what files= names

	Twins []string `json:"-"` // what twin= names; the page holds the twins themselves

	Caption string  `json:"-"`
	Diff    string  `json:"-"`
	Predict string  `json:"-"` // an expression whose value the reader guesses; it is among Values
	Values  []Value `json:"-"` // the inline values evaluated after this cell

	// File and Line locate the opening fence that defines the code, which may
	// be in another language's file.
	File string `json:"-"`
	Line int    `json:"-"`
}

// A File is one that a program finds in its folder.
type File struct {
	Name string `json:"name"` // relative to that folder and to the lesson's, with slashes
	Sum  string `json:"sum"`  // of Data, in hexadecimal
	Size int    `json:"size"`
	Data []byte `json:"-"` // the browser fetches it when it is needed
}

// A Package says which names an import brings into scope.
type Package struct {
	Name    string   `json:"name"`
	Exports []string `json:"exports,omitempty"` // only for a dot import
}

// A Value is an inline value, and where it stands in the prose.
type Value struct {
	Expr string
	File string
	Line int
}

// A Player holds a cell's attributes for the step player, as typed.
type Player = trace.Spec

// Executed is one page's cells together with what running them gave.
type Executed struct {
	Cells      []Cell                     // with From resolved
	Results    map[string]output.Result   // by cell id; none for norun cells and for checks
	Recordings map[string][]output.Record // by cell id; the records of each player's run
	Imports    []string                   // the packages that its programs import; see [ImportsOf]
}
