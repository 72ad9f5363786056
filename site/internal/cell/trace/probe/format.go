package probe

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

const (
	maxDepth   = 6
	maxEntries = 1000 // a larger map is not worth sorting for its first few entries
)

// format writes the addressable value v much as fmt does, but in about width
// characters, and without addresses, which differ from run to run.
func format(v reflect.Value, width int) string {
	return formatAt(v, width, 0)
}

func formatAt(v reflect.Value, width, depth int) string {
	if depth > maxDepth {
		return "…"
	}
	if isNil(v) {
		return "nil"
	}
	switch x := v.Interface().(type) {
	case error:
		return shorten(x.Error(), width)
	case fmt.Stringer:
		return shorten(x.String(), width)
	}
	switch v.Kind() {
	case reflect.String:
		return strconv.Quote(shorten(v.String(), width))
	case reflect.Interface:
		return formatAt(open(v.Interface()), width, depth+1)
	case reflect.Pointer:
		return "&" + formatAt(v.Elem(), width, depth+1)
	case reflect.Func, reflect.Chan, reflect.UnsafePointer:
		return v.Kind().String()
	case reflect.Slice, reflect.Array:
		return "[" + join(v.Len(), width, func(i, left int) string { return formatAt(v.Index(i), left, depth+1) }) + "]"
	case reflect.Struct:
		share := max(width/max(v.NumField(), 1), 8)
		return "{" + join(v.NumField(), width, func(i, _ int) string { return formatAt(field(v, i), share, depth+1) }) + "}"
	case reflect.Map:
		return "map[" + formatEntries(v, width, depth) + "]"
	}
	return fmt.Sprint(v)
}

func isNil(v reflect.Value) bool {
	switch v.Kind() {
	case reflect.Invalid:
		return true
	case reflect.Interface, reflect.Pointer, reflect.Func, reflect.Chan:
		return v.IsNil()
	}
	return false
}

func formatEntries(m reflect.Value, width, depth int) string {
	if m.Len() > maxEntries {
		return "…"
	}
	type entry struct{ key, value string }
	var entries []entry
	for key, value := range m.Seq2() {
		entries = append(entries, entry{
			formatAt(open(key.Interface()), itemWidth, depth+1),
			formatAt(open(value.Interface()), itemWidth, depth+2),
		})
	}
	slices.SortFunc(entries, func(a, b entry) int {
		// The shorter key first, so that 9 comes before 10.
		return cmp.Or(len(a.key)-len(b.key), strings.Compare(a.key+a.value, b.key+b.value))
	})
	return join(len(entries), width, func(i, _ int) string { return entries[i].key + ":" + entries[i].value })
}

// join joins the first of n items, as many as fit in width. An item is told how
// much room is left.
func join(n, width int, item func(i, left int) string) string {
	var items []string
	for i := range n {
		if width <= 0 {
			items = append(items, "…")
			break
		}
		items = append(items, item(i, width))
		width -= utf8.RuneCountInString(items[i]) + 1
	}
	return strings.Join(items, " ")
}

func shorten(s string, width int) string {
	for at := range s {
		if width--; width < 0 {
			return s[:at] + "…"
		}
	}
	return s
}
