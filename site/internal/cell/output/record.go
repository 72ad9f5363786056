// Package output turns what a cell wrote into records, and records into HTML
// or text. It is pure, and also runs in the browser.
package output

import (
	"encoding/json"
	"slices"
)

// MarkEnv names the environment variable that tells a cell's program to write
// records. Its value, the mark, is random, so that no printed text can pass
// for a record. A record travels on standard output, in one write, as
//
//	"\x1e" mark kind " " JSON "\n"
const MarkEnv = "BOARDBOOK_RECORDS"

// A Kind says what a record holds.
type Kind string

// The kinds of record.
const (
	KindText   Kind = "text"   // printed text, in Record.Text
	KindFigure Kind = "figure" // a figure of package diagram
	KindFail   Kind = "fail"   // an exercise check's reason for refusing an answer
	KindEnd    Kind = "end"    // the seal of a check that has run to its end
	KindValue  Kind = "value"  // an inline value: {"expr": …, "text": …}
	KindTrace  Kind = "trace"  // part of a player's recording
)

// A Record is one piece of a cell's output.
type Record struct {
	Kind Kind            `json:"kind"`
	Text string          `json:"text,omitempty"`
	Data json.RawMessage `json:"data,omitempty"`
}

// A Result is all that one run of one program gave.
type Result struct {
	Records []Record `json:"records,omitempty"`
	Failure *Failure `json:"failure,omitempty"` // nil when the program ended well
}

// A Cause says how a program failed.
type Cause string

// The causes of failure. The first three are also the values of expect=.
const (
	Panic        Cause = "panic" // fatal errors included
	CompileError Cause = "compile-error"
	Timeout      Cause = "timeout"
	Exit         Cause = "exit" // a status other than 0, without a panic
	OutputLimit  Cause = "output-limit"
	MemoryLimit  Cause = "memory-limit"
)

// A Failure describes how a program failed, with no address or temporary path.
type Failure struct {
	Cause   Cause   `json:"cause"`
	Message string  `json:"message,omitempty"` // Go's own words for a panic or an exit
	Places  []Place `json:"places,omitempty"`  // a panic's frames, innermost first; or the compiler's errors
	More    bool    `json:"more,omitempty"`    // further frames were left out
}

// A Place is a line of a cell, with the function that was running there or
// the compiler's message about it.
type Place struct {
	Cell string `json:"cell"`
	Line int    `json:"line"` // from 1, in the cell's code as shown; 0 for code that is not shown
	Text string `json:"text"`

	// Value is the inline value at fault, if it is not the cell's own code.
	Value string `json:"value,omitempty"`
	// LocalOf is the cell to which an undefined name is local, if there is one.
	LocalOf string `json:"localOf,omitempty"`
}

// Labels looks up a label in the page's language; it is the Text method of a
// label.Set.
type Labels = func(label string) string

// Of returns the result's records of one kind.
func (r Result) Of(kind Kind) []Record {
	return slices.DeleteFunc(slices.Clone(r.Records), func(record Record) bool { return record.Kind != kind })
}

// Shown returns the records that a reader sees: all but inline values, traces and seals.
func (r Result) Shown() []Record {
	return slices.DeleteFunc(slices.Clone(r.Records), func(record Record) bool {
		return record.Kind == KindValue || record.Kind == KindTrace || record.Kind == KindEnd
	})
}

// Values returns the text of each inline value that the run evaluated, by its expression.
func (r Result) Values() map[string]string {
	values := map[string]string{}
	for _, record := range slices.Backward(r.Of(KindValue)) { // the first counts
		var value struct{ Expr, Text string }
		if json.Unmarshal(record.Data, &value) == nil {
			values[value.Expr] = value.Text
		}
	}
	return values
}

// Passed reports whether the check with that seal ran to its end, and accepted the answer.
func (r Result) Passed(seal string) bool {
	sealed := func(end Record) bool { return string(end.Data) == `"`+seal+`"` }
	return r.Failure == nil && !r.Refused() && slices.ContainsFunc(r.Of(KindEnd), sealed)
}

// Refused reports whether a check gave a reason against the answer.
func (r Result) Refused() bool { return len(r.Of(KindFail)) > 0 }
