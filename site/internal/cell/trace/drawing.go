package trace

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"

	"example.com/boardbook/site/internal/cell/output"
	"example.com/boardbook/site/internal/cell/trace/wire"
	"example.com/boardbook/solver/board"
	"example.com/boardbook/solver/diagram"
)

// A drawing is an empty board or state, for the player to put choices on.
type drawing struct {
	N       int    `json:"n"`                 // rows, or for a state places
	Piece   string `json:"piece"`             // or the kind of state
	Setting int    `json:"setting,omitempty"` // as in the values that it suits
	Full    string `json:"full"`
	Small   string `json:"small"` // empty for a state

	Blocked  [][2]int `json:"blocked,omitempty"`
	Peaceful bool     `json:"peaceful,omitempty"`

	Places []statePlace  `json:"places,omitempty"` // of a state
	Offer  []int         `json:"offer,omitempty"`  // the values that a place can take
	Groups []board.Group `json:"groups,omitempty"`
}

type statePlace struct {
	Name  string `json:"name"`
	Given string `json:"given,omitempty"`
}

func isPlacement(v wire.Value) bool { return v.Shape == wire.Squares && v.Text != "" }

func isState(v wire.Value) bool { return v.Shape == wire.Choices && v.Text != "" }

// setting reads what a value has besides its choices into a placement or a state.
func (r *run) setting(v wire.Value, into any) {
	if v.Setting != 0 {
		_ = json.Unmarshal([]byte(r.values[v.Setting].Text), into) // a damaged one is not valid, and so not drawn
	}
}

func (r *run) placement(v wire.Value) board.Placement {
	p := board.Placement{N: v.Len, Piece: board.Piece(v.Text)}
	r.setting(v, &p)
	for _, s := range v.Squares {
		p.Squares = append(p.Squares, board.Square{Row: s[0], Col: s[1]})
	}
	return p
}

func (r *run) isUnsafe(v wire.Value) bool { return isPlacement(v) && !r.placement(v).Safe() }

// drawings draws each different board and state among the values, empty.
func (r *run) drawings(labels output.Labels) ([]drawing, error) {
	all := []drawing{}
	for _, v := range r.values {
		drawn := func(d drawing) bool {
			return d.Piece == v.Text && d.Setting == v.Setting && (d.N == v.Len || isState(v))
		}
		if !isPlacement(v) && !isState(v) || slices.ContainsFunc(all, drawn) {
			continue
		}
		if len(all) == maxDrawings {
			return nil, fmt.Errorf("board=: the run has more than %d different empty boards; "+
				"pass the puzzle as it was at the start, not the copy that the search fills in", maxDrawings)
		}
		draw := r.drawBoard
		if isState(v) {
			draw = r.drawState
		}
		d, err := draw(v, labels)
		if err != nil {
			return nil, fmt.Errorf("board=: %w", err)
		}
		all = append(all, d)
	}
	return all, nil
}

const maxDrawings = 100

func (r *run) drawBoard(v wire.Value, labels output.Labels) (drawing, error) {
	empty := r.placement(v)
	empty.Squares = nil
	full, err := diagram.HTML(diagram.Board{Placement: empty}, labels)
	small, smallErr := diagram.HTML(diagram.Board{Placement: empty, Small: true}, labels)
	d := drawing{N: v.Len, Piece: v.Text, Setting: v.Setting, Full: full, Small: small, Peaceful: empty.Peaceful}
	for _, s := range empty.Blocked {
		d.Blocked = append(d.Blocked, [2]int{s.Row, s.Col})
	}
	return d, cmp.Or(err, smallErr)
}

// drawState draws a state with room for every choice that the run makes or tries.
func (r *run) drawState(v wire.Value, labels output.Labels) (drawing, error) {
	var empty board.State
	r.setting(v, &empty)
	d := drawing{N: max(v.Len, 1), Piece: v.Text, Setting: v.Setting, Groups: empty.Groups()}
	if empty.Kind != board.KindList {
		d.N = v.Len
	}
	var spares []string
	for _, other := range r.values {
		if other.Shape != wire.Choices || isState(other) && other.Setting != v.Setting {
			continue
		}
		for _, choice := range other.Squares {
			if isState(other) || empty.Kind == board.KindList {
				d.N = max(d.N, choice[0]+1)
			}
			spares = append(spares, r.values[choice[1]].Text)
		}
	}
	rows, _ := empty.Side()
	for digit := range rows {
		spares = append(spares, strconv.Itoa(digit+1))
	}
	if empty.Kind == board.KindSubset {
		spares = []string{board.Taken, board.Skipped}
	} else {
		slices.SortFunc(spares, byNumber)
		spares = slices.Compact(spares)
	}
	for _, text := range spares {
		d.Offer = append(d.Offer, r.textValue(text))
	}

	empty.Values = make([]string, d.N)
	var err error
	d.Full, err = diagram.Inline(diagram.State{State: empty, Spares: spares}, labels)
	for i := range empty.Values {
		d.Places = append(d.Places, statePlace{Name: diagram.Label{Key: empty.Name(i)}.In(labels), Given: empty.Value(i)})
	}
	return d, err
}

// byNumber orders whole numbers by size, and other texts as texts.
func byNumber(a, b string) int {
	x, _ := strconv.Atoi(a)
	y, _ := strconv.Atoi(b)
	return cmp.Or(cmp.Compare(x, y), cmp.Compare(a, b))
}

// textValue returns the number of a text among the values, and adds it if it is new.
func (r *run) textValue(text string) int {
	id := slices.IndexFunc(r.values, func(v wire.Value) bool { return v.Shape == wire.Text && v.Text == text })
	if id < 0 {
		id, r.values = len(r.values), append(r.values, wire.Value{Shape: wire.Text, Text: text})
	}
	return id
}
