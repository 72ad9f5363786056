package trace

import (
	"bytes"
	"encoding/json"
	"slices"

	"example.com/boardbook/site/internal/cell/highlight"
	"example.com/boardbook/site/internal/cell/output"
	"example.com/boardbook/site/internal/cell/trace/wire"
)

// A recording is what the player loads.
type recording struct {
	Cut      bool           `json:"cut"`
	HasFound bool           `json:"hasFound"`
	Safe     bool           `json:"safe"` // every board obeys its puzzle's rule, which so explains a refusal
	Listings []listing      `json:"listings"`
	Watches  []watch        `json:"watches"`
	Funcs    []wire.Func    `json:"funcs"`
	Literals []wire.Literal `json:"literals"`
	Values   []wire.Value   `json:"values"`
	Frames   []wire.Frame   `json:"frames"`
	Drawings []drawing      `json:"drawings"`
	Steps    columns        `json:"steps"`
	Printed  map[int]string `json:"printed"` // by step, the start of what was printed just before it
	Tree     *tree          `json:"tree"`
}

type listing struct {
	HTML    string `json:"html"`
	Numbers []int  `json:"numbers"`
}

type watch struct {
	Label  string `json:"label,omitempty"`
	Expr   string `json:"expr"`
	Values []int  `json:"values"` // by step
}

// columns holds the steps field by field, which is smaller than one by one.
type columns struct {
	Kind   []wire.Kind `json:"kind"`
	Line   []int       `json:"line"`
	Frame  []int       `json:"frame"`
	Result []int       `json:"result"`
	Tested []int       `json:"tested"`
}

// Render turns the records of an instrumented program into the JSON that the
// player loads. It ignores all but trace and text records. The run need not have ended
// well: the player shows whatever steps there are.
func Render(records []output.Record, labels output.Labels) ([]byte, error) {
	r, err := read(records)
	if err != nil {
		return nil, err
	}
	return r.render(labels)
}

func (r *run) render(labels output.Labels) (_ []byte, err error) {
	out := recording{
		Cut: r.cut, HasFound: r.HasFound, Printed: r.printed, Funcs: r.Funcs, Frames: r.frames,
		Literals: append([]wire.Literal{}, r.Literals...),
		Watches:  []watch{},
	}
	for _, l := range r.Listings {
		out.Listings = append(out.Listings, listing{highlight.Go(l.Code), l.Numbers})
	}
	for i, w := range r.Watches {
		column := watch{Expr: w.Expr}
		if w.Label != "" {
			column.Label = labels(w.Label)
		}
		for _, step := range r.steps {
			column.Values = append(column.Values, step.Values[wire.FirstWatch+i])
		}
		out.Watches = append(out.Watches, column)
	}
	for _, step := range r.steps {
		out.Steps.Kind = append(out.Steps.Kind, step.Kind)
		out.Steps.Line = append(out.Steps.Line, step.Line)
		out.Steps.Frame = append(out.Steps.Frame, step.Frame)
		out.Steps.Result = append(out.Steps.Result, step.Result)
		out.Steps.Tested = append(out.Steps.Tested, step.Tested)
	}
	if out.Drawings, err = r.drawings(labels); err != nil {
		return nil, err
	}
	out.Values = r.values
	if slices.ContainsFunc(r.steps, func(s wire.Step) bool { return r.squares(s, wire.Board) != 0 }) {
		out.Tree = boardTree(r)
		out.Safe = !slices.ContainsFunc(r.values, r.isUnsafe)
	} else {
		out.Tree = callTree(r)
	}

	var data bytes.Buffer
	encoder := json.NewEncoder(&data)
	encoder.SetEscapeHTML(false) // It is loaded from a file of its own, never from inside a page.
	if err := encoder.Encode(out); err != nil {
		return nil, err
	}
	return bytes.TrimSpace(data.Bytes()), nil
}
