package trace

import (
	"fmt"
	"slices"
	"strconv"

	"example.com/boardbook/site/internal/cell/trace/wire"
	"example.com/boardbook/solver/board"
)

// focusForms says what focus= must be for each kind of state.
var focusForms = map[board.Kind]string{
	board.KindSudoku:   "a row, a column and a digit",
	board.KindColoring: "a node and a colour",
	board.KindList:     "a value, or a position and a value",
	board.KindSubset:   "the number of an item, and true or false",
}

// resolveFocus turns each focus on a state into the choice that it names, so
// that from here on it is a pair, like a square of a chess board.
func (r *run) resolveFocus() error {
	type attempt struct{ focus, choice int }
	var current wire.Value
	latest := map[int]attempt{} // by frame
	for _, step := range r.steps {
		if id := r.squares(step, wire.Board); id != 0 {
			current = r.values[id]
		}
		id := step.Values[wire.Focus]
		focus := r.values[id]
		switch {
		case current.Shape == wire.None || focus.Shape != wire.List && focus.Shape != wire.Squares:
			continue
		case current.Shape == wire.Squares && focus.Shape == wire.Squares:
			continue
		case current.Shape == wire.Squares:
			return fmt.Errorf("focus= must be of type board.Square, not %s", focus.Text)
		}
		// A value keeps the position at which it was first tried, also once the list has grown by it.
		if latest[step.Frame].focus != id {
			choice, ok := r.choice(current, focus)
			if !ok {
				return fmt.Errorf("focus= must be %s, with commas between", focusForms[board.Kind(current.Text)])
			}
			r.values = append(r.values, wire.Value{Shape: wire.Choices, Squares: choice})
			latest[step.Frame] = attempt{id, len(r.values) - 1}
		}
		step.Values[wire.Focus] = latest[step.Frame].choice
	}
	return nil
}

// choice returns the one choice that focus names in a state, or none if it lies
// outside. It reports whether focus has the right form.
func (r *run) choice(state, focus wire.Value) ([][2]int, bool) {
	if len(focus.Items) == 0 {
		return nil, false
	}
	value := focus.Items[len(focus.Items)-1]
	var at []int
	for _, id := range focus.Items[:len(focus.Items)-1] {
		number, err := strconv.Atoi(r.values[id].Text)
		if err != nil {
			return nil, false
		}
		at = append(at, number)
	}
	place, places := 0, state.Len
	switch kind, text := board.Kind(state.Text), r.values[value].Text; {
	case kind == board.KindSudoku && len(at) == 2:
		rows, _ := board.State{Kind: kind, Givens: make([]string, places)}.Side()
		if place = at[0]*rows + at[1]; at[1] < 0 || at[1] >= rows || text == "0" {
			return nil, true
		}
	case kind == board.KindList && len(at) <= 1:
		place, places = append(at, state.Len)[0], state.Len+1
	case kind == board.KindColoring && len(at) == 1,
		kind == board.KindSubset && len(at) == 1 && slices.Contains([]string{board.Taken, board.Skipped}, text):
		place = at[0]
	default:
		return nil, false
	}
	if place < 0 || place >= places {
		return nil, true
	}
	return [][2]int{{place, value}}, true
}
