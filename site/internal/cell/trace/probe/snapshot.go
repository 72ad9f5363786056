package probe

import (
	"cmp"
	"reflect"
	"strings"

	"example.com/boardbook/site/internal/cell/trace/wire"
	"example.com/boardbook/solver/board"
)

// A snapshot keeps only as much of a value as the player has room for.
const (
	maxFlags   = 64
	maxItems   = 32
	maxSquares = 1024
	endStates  = 10 // from each end of a list of states

	watchWidth = 160
	briefWidth = 48
	itemWidth  = 24
)

var (
	squaresType   = reflect.TypeFor[[]board.Square]()
	placementType = reflect.TypeFor[board.Placement]()
)

// open returns an addressable copy of x, or the zero Value for nil.
func open(x any) reflect.Value {
	if x == nil {
		return reflect.Value{}
	}
	v := reflect.New(reflect.TypeOf(x)).Elem()
	v.Set(reflect.ValueOf(x))
	return v
}

// field returns a field of the addressable struct v, exported or not.
func field(v reflect.Value, i int) reflect.Value {
	f := v.Field(i)
	return reflect.NewAt(f.Type(), f.Addr().UnsafePointer()).Elem()
}

// snapshot records v, which is watched as name, in the shape that suits it.
func (r *Recorder) snapshot(v reflect.Value, name string) int {
	switch kind := v.Kind(); {
	case kind == reflect.Func:
		return r.chain(v, name)
	case kind == reflect.Struct && v.Type() == placementType:
		return r.placement(v.Interface().(board.Placement))
	case kind != reflect.Slice && kind != reflect.Array:
		return r.text(v, watchWidth)
	case v.Type().Elem().Kind() == reflect.Bool:
		flags := make([]byte, min(v.Len(), maxFlags))
		for i := range flags {
			flags[i] = '0'
			if v.Index(i).Bool() {
				flags[i] = '1'
			}
		}
		return r.intern(wire.Value{Shape: wire.Flags, Len: v.Len(), Text: string(flags)})
	case isState(v.Type().Elem()):
		return r.states(v)
	}
	list := wire.Value{Shape: wire.List, Len: v.Len()}
	for i := range min(v.Len(), maxItems) {
		list.Items = append(list.Items, r.text(v.Index(i), itemWidth))
	}
	return r.intern(list)
}

func squares(all []board.Square) wire.Value {
	value := wire.Value{Shape: wire.Squares}
	for _, s := range all[:min(len(all), maxSquares)] {
		value.Squares = append(value.Squares, [2]int{s.Row, s.Col})
	}
	return value
}

// isState reports whether t is a list of squares, or a struct that holds one.
func isState(t reflect.Type) bool {
	return isSquares(t) || squaresField(t) >= 0
}

func isSquares(t reflect.Type) bool {
	return t.Kind() == reflect.Slice && t.ConvertibleTo(squaresType)
}

// squaresField returns the index of t's first list of squares, or -1.
func squaresField(t reflect.Type) int {
	if t.Kind() == reflect.Struct {
		for i := range t.NumField() {
			if isSquares(t.Field(i).Type) {
				return i
			}
		}
	}
	return -1
}

// states keeps both ends of a list, since a search may work at either.
func (r *Recorder) states(v reflect.Value) int {
	list := wire.Value{Shape: wire.States, Len: v.Len()}
	for i := 0; i < v.Len(); i++ {
		if i == endStates && v.Len() > 2*endStates+1 {
			list.Items = append(list.Items, 0)
			i = v.Len() - endStates
		}
		state := v.Index(i)
		placed := state
		if at := squaresField(state.Type()); at >= 0 {
			placed = field(state, at)
		}
		list.Items = append(list.Items, r.intern(squares(placed.Convert(squaresType).Interface().([]board.Square))))
	}
	return r.intern(list)
}

func (r *Recorder) text(v reflect.Value, width int) int {
	return r.intern(wire.Value{Shape: wire.Text, Text: format(v, width)})
}

// brief records x as a short text. It returns 0 for a func, which has none.
func (r *Recorder) brief(x any) int {
	if v := open(x); v.Kind() != reflect.Func {
		return r.text(v, briefWidth)
	}
	return 0
}

// results records the values that pointers point to, as one text.
func (r *Recorder) results(pointers []any) int {
	texts := make([]string, len(pointers))
	for i, p := range pointers {
		v := reflect.ValueOf(p).Elem()
		texts[i] = cmp.Or(r.nameOf(v), format(v, briefWidth))
	}
	return r.intern(wire.Value{Shape: wire.Text, Text: strings.Join(texts, ", ")})
}
