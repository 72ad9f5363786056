package trace

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"example.com/boardbook/site/internal/cell/output"
	"example.com/boardbook/site/internal/cell/trace/wire"
)

// A run is all that the probes reported. Values and frames are indexed by their
// numbers, so each starts with an entry for none.
type run struct {
	wire.Plan
	values  []wire.Value
	frames  []wire.Frame
	steps   []wire.Step
	printed map[int]string // by the step that follows
	cut     bool
}

var errDamaged = errors.New("the recording is damaged")

// read joins the trace records of one run.
func read(records []output.Record) (*run, error) {
	r := &run{values: make([]wire.Value, 1), frames: make([]wire.Frame, 1), printed: map[int]string{}}
	for _, record := range records {
		if record.Kind == output.KindText && len(r.steps) > 0 {
			r.printed[len(r.steps)] += record.Text
		}
		if record.Kind != output.KindTrace {
			continue
		}
		var m wire.Message
		if err := json.Unmarshal(record.Data, &m); err != nil {
			return nil, fmt.Errorf("%w: %w", errDamaged, err)
		}
		if m.Error != "" {
			return nil, errors.New(m.Error)
		}
		if m.Plan != nil {
			r.Plan = *m.Plan
		}
		r.values = append(r.values, m.Values...)
		r.frames = append(r.frames, m.Frames...)
		r.cut = r.cut || m.Cut
		if m.Step != nil && !r.add(*m.Step) {
			return nil, errDamaged
		}
	}
	delete(r.printed, len(r.steps))
	for step, text := range r.printed {
		r.printed[step] = squeeze(text, 50)
	}
	for id, f := range r.frames[1:] {
		if f.Caller < 0 || f.Caller > id || f.Maker < 0 || f.Maker > id {
			return nil, errDamaged
		}
	}
	if len(r.steps) == 0 {
		return nil, errors.New("trace=: the cell ran no line of the traced functions; call one of them")
	}
	unknown := func(id int) bool { return id < 0 || id >= len(r.values) }
	for _, v := range r.values {
		strange := func(choice [2]int) bool { return choice[0] < 0 || choice[0] >= v.Len || unknown(choice[1]) }
		if unknown(v.Setting) || slices.ContainsFunc(v.Items, unknown) || v.Shape == wire.Choices && slices.ContainsFunc(v.Squares, strange) {
			return nil, errDamaged
		}
	}
	return r, r.resolveFocus()
}

// add takes in a step, and reports whether it refers only to what is known.
func (r *run) add(step wire.Step) bool {
	if step.Amends {
		// Steps of other goroutines may have come in between.
		for i, earlier := range slices.Backward(r.steps) {
			if earlier.Frame == step.Frame {
				r.steps[i].Kind, r.steps[i].Result = step.Kind, step.Result
				return true
			}
		}
		return false
	}
	r.steps = append(r.steps, step)
	unknown := func(value int) bool { return value < 0 || value >= len(r.values) }
	return 0 < step.Frame && step.Frame < len(r.frames) &&
		len(step.Values) == wire.FirstWatch+len(r.Watches) && !slices.ContainsFunc(step.Values, unknown)
}

// squares returns the value in a step's slot if it holds squares or choices, and else 0.
func (r *run) squares(step wire.Step, slot int) int {
	if value := step.Values[slot]; r.values[value].Shape == wire.Squares || r.values[value].Shape == wire.Choices {
		return value
	}
	return 0
}

// found reports whether found= is true at the step, and whether it is known.
func (r *run) found(step wire.Step) (found, known bool) {
	value := r.values[step.Values[wire.Found]]
	return value.Text == "true", value.Shape == wire.Text
}
