package probe

import (
	"fmt"
	"reflect"

	"example.com/boardbook/site/internal/cell/trace/wire"
	"example.com/boardbook/solver/board"
)

// A book may have an older copy of package board, without State and without the
// later fields of Placement. So this file knows them only by reflection.

func isBoardState(t reflect.Type) bool {
	return t != nil && t.Name() == "State" && t.PkgPath() == placementType.PkgPath()
}

// state records a board.State as its choices, apart from its setting, which seldom changes.
func (r *Recorder) state(v reflect.Value) int {
	values := v.FieldByName("Values")
	state := wire.Value{Shape: wire.Choices, Len: values.Len(), Text: v.FieldByName("Kind").String()}
	for place := range min(values.Len(), maxSquares) {
		if text := values.Index(place).String(); text != "" {
			state.Squares = append(state.Squares, [2]int{place, r.intern(wire.Value{Shape: wire.Text, Text: text})})
		}
	}
	values.SetZero()
	state.Setting = r.setting(v.Interface())
	return r.intern(state)
}

func (r *Recorder) placement(p board.Placement) int {
	value := squares(p.Squares)
	value.Len, value.Text = p.N, string(p.Piece)
	if p.Squares = nil; !reflect.DeepEqual(p, board.Placement{N: p.N, Piece: p.Piece}) {
		value.Setting = r.setting(p)
	}
	return r.intern(value)
}

func (r *Recorder) setting(empty any) int {
	return r.intern(wire.Value{Shape: wire.Text, Text: string(marshal(empty))})
}

// focus records a square, or else the parts of a choice as a list.
func (r *Recorder) focus(value any) int {
	if square, ok := value.(board.Square); ok {
		return r.intern(squares([]board.Square{square}))
	}
	parts, ok := value.([]any)
	if !ok {
		parts = []any{value}
	}
	list := wire.Value{Shape: wire.List, Len: len(parts), Text: fmt.Sprintf("%T", value)}
	for _, part := range parts {
		list.Items = append(list.Items, r.intern(wire.Value{Shape: wire.Text, Text: fmt.Sprint(part)}))
	}
	return r.intern(list)
}
