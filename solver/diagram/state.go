package diagram

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/boardbook/solver/board"
)

// A State is a sudoku, a coloured graph, a list of choices or a subset. Places
// that break its rule are marked as bad.
type State struct {
	State      board.State `json:"state"`
	Caption    Label       `json:"caption,omitzero"`
	Notes      []Note      `json:"notes,omitempty"`      // marks, on a sudoku's squares or on a [board.Place]
	Candidates bool        `json:"candidates,omitempty"` // write in each empty cell of a sudoku the digits that fit

	// Spares are values that a script may put in the places. Each is drawn out of
	// sight, and so is each mark.
	Spares []string `json:"spares,omitempty"`
}

func (s State) about() (string, Label) { return "state", s.Caption }

func (s State) check() error {
	most := 256
	if s.State.Kind == board.KindColoring {
		most = 64
	}
	if err := atMost(most, len(s.State.Values), "places"); err != nil {
		return err
	}
	if err := s.State.Validate(); err != nil {
		return err
	}
	if rows, _ := s.State.Side(); s.Candidates && rows != 4 && rows != 9 {
		return errors.New("candidates are written in a sudoku of 4 or 9 rows")
	}
	for _, note := range s.Notes {
		if err := note.Mark.check(); err != nil {
			return err
		}
		if s.place(note.Square) < 0 {
			return fmt.Errorf("there is no place %v; a sudoku counts rows and columns from 0, and other states take board.Place(i)", note.Square)
		}
	}
	return nil
}

// place returns the place that a square stands for, or -1.
func (s State) place(square board.Square) int {
	rows, cols := 1, len(s.State.Values)
	if n, _ := s.State.Side(); n > 0 {
		rows, cols = n, n
	}
	if square.Row < 0 || square.Row >= rows || square.Col < 0 || square.Col >= cols {
		return -1
	}
	return square.Row*cols + square.Col
}

// spots returns the value and the marks of every place.
func (s State) spots() []spot {
	spots := make([]spot, len(s.State.Values))
	for place := range spots {
		spots[place].text = s.State.Value(place)
	}
	for _, pair := range s.State.Clashes() {
		spots[pair[0]].mark, spots[pair[1]].mark = Bad, Bad
	}
	for _, note := range s.Notes {
		spots[s.place(note.Square)].add(note.Mark)
	}
	return spots
}

// name returns a place's name. Those of nodes and items are labels.
func (s State) name(place int, labels Labels) string {
	return Label{Key: s.State.Name(place)}.In(labels)
}

func (s State) given(place int) bool {
	return s.State.Values[place] == "" && s.State.Value(place) != ""
}

// candidates returns, if they are wanted, the digits that fit each empty cell.
func (s State) candidates() map[int][]int {
	if !s.Candidates {
		return nil
	}
	rows, _ := s.State.Side()
	groups, fitting := s.State.Groups(), map[int][]int{}
	for place := range s.State.Values {
		for digit := 1; digit <= rows && s.State.Value(place) == ""; digit++ {
			holds := func(other int) bool { return s.State.Value(other) == strconv.Itoa(digit) }
			forbids := func(g board.Group) bool {
				return slices.Contains(g.Places, place) && slices.ContainsFunc(g.Places, holds)
			}
			if !slices.ContainsFunc(groups, forbids) {
				fitting[place] = append(fitting[place], digit)
			}
		}
	}
	return fitting
}

// neighbours returns the nodes that an edge joins to v.
func neighbours(edges [][2]int, v int) (others []int) {
	for _, edge := range edges {
		if edge[0] == v || edge[1] == v {
			others = append(others, edge[0]+edge[1]-v)
		}
	}
	return others
}

func (s State) text(labels Labels) string {
	if s.State.Kind == board.KindSudoku {
		return s.sudokuText()
	}
	var parts []string
	for place, at := range s.spots() {
		switch name := s.name(place, labels); s.State.Kind {
		case board.KindColoring:
			at.text = cmp.Or(at.text, ".")
			line := name + " = " + at.String()
			if others := s.names(neighbours(s.State.Edges, place), labels); others != "" {
				line += "  -- " + others
			}
			parts = append(parts, line)
		case board.KindSubset:
			at.text = cmp.Or(map[string]string{board.Taken: "[" + name + "]", board.Skipped: "(" + name + ")"}[at.text], name)
			parts = append(parts, at.String())
		default:
			parts = append(parts, cmp.Or(at.String(), "."))
		}
	}
	switch {
	case s.State.Kind == board.KindList:
		return "[" + strings.Join(parts, " ") + "]\n"
	case len(parts) == 0:
		return say(labels, "none") + "\n"
	case s.State.Kind == board.KindSubset:
		return strings.Join(parts, " ") + "\n"
	}
	return joinLines(parts)
}

func (s State) sudokuText() string {
	n, box := s.State.Side()
	cells, candidates := make([]string, n*n), s.candidates()
	for place, at := range s.spots() {
		if digits, ok := candidates[place]; ok {
			at.text = "{" + strings.ReplaceAll(strings.Trim(fmt.Sprint(digits), "[]"), " ", "") + "}"
		} else if s.State.Values[place] != "" {
			at.text += "'"
		}
		at.text = cmp.Or(at.text, ".")
		cells[place] = at.String()
	}
	columns := widest(cells)
	var lines []string
	for row := range n {
		var boxes []string
		for part := range slices.Chunk(cells[row*n:(row+1)*n], box) {
			for i, cell := range part {
				part[i] = alignLeft(cell, columns)
			}
			boxes = append(boxes, strings.Join(part, " "))
		}
		if row > 0 && row%box == 0 {
			lines = append(lines, strings.Join(slices.Repeat([]string{strings.Repeat("-", len(boxes[0]))}, box), "-+-"))
		}
		lines = append(lines, strings.Join(boxes, " | "))
	}
	return joinLines(lines)
}

func (s State) names(places []int, labels Labels) string {
	names := make([]string, len(places))
	for i, place := range places {
		names[i] = s.name(place, labels)
	}
	return strings.Join(names, ", ")
}

// describe says in words what the picture shows.
func (s State) describe(spots []spot, labels Labels) string {
	kind := "state." + string(s.State.Kind)
	rows, _ := s.State.Side()
	sentences := []string{say(labels, kind, cmp.Or(rows, len(spots)))}
	parts := map[string][]string{}
	add := func(part, text string) { parts[part] = append(parts[part], text) }
	candidates := s.candidates()
	for place, at := range spots {
		name := s.name(place, labels)
		switch {
		case s.State.Kind == board.KindSubset:
			add("state.item."+cmp.Or(at.text, "open"), name)
		case s.given(place):
			add("state.given", name+" "+at.text)
		case at.text != "":
			add(kind+".values", name+" = "+at.text)
		case candidates != nil:
			add("state.candidates", fmt.Sprint(name, " ", candidates[place]))
		}
		add("mark."+string(at.mark), name)
		if at.focus {
			add("mark.focus", name)
		}
	}
	for part, pairs := range map[string][][2]int{"state.edges": s.State.Edges, "state.clashes": s.State.Clashes()} {
		for _, pair := range pairs {
			add(part, s.name(pair[0], labels)+"–"+s.name(pair[1], labels))
		}
	}
	for _, part := range []string{
		"state.edges", "state.given", kind + ".values", "state.candidates", "state.item.true", "state.item.false", "state.item.open",
		"state.clashes", "mark.focus", "mark.good", "mark.bad", "mark.open",
	} {
		if len(parts[part]) > 0 {
			sentences = append(sentences, say(labels, part)+": "+strings.Join(parts[part], ", ")+".")
		}
	}
	return strings.Join(sentences, " ")
}
