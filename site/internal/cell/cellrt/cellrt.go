// Package cellrt is linked into every cell's program. It sets the stack limit
// and reports inline values and the end of a check.
//
// Linking it is part of the cost of running any cell, so it imports little,
// and writes its few lines of JSON by hand.
package cellrt

import (
	"fmt"
	"os"
	"reflect"
	"runtime/debug"
	"strings"
)

// StackLimit is the most stack, in bytes, that a cell's goroutine may use.
const StackLimit = 64 << 20

var (
	mark   = os.Getenv("BOARDBOOK_RECORDS")
	stdout = os.Stdout
)

func init() { debug.SetMaxStack(StackLimit) }

// Emit writes one record, whose data is JSON on a single line.
func Emit(kind string, data []byte) {
	fmt.Fprintf(stdout, "\x1e%s%s %s\n", mark, kind, data)
}

// End reports that the check with this seal has run to its end.
func End(seal string) { Emit("end", []byte(quote(seal))) }

// Value evaluates an inline value and reports its text. What the expression
// prints is no part of the cell's output, and is discarded.
func Value(expr string, evaluate func() any) {
	if null, err := os.OpenFile(os.DevNull, os.O_WRONLY, 0); err == nil {
		os.Stdout = null
		defer func() {
			os.Stdout = stdout
			null.Close()
		}()
	}
	Emit("value", fmt.Appendf(nil, `{"expr":%s,"text":%s}`, quote(expr), quote(format(evaluate()))))
}

// format is fmt.Sprint, with thousands separators in integers.
func format(value any) string {
	text := fmt.Sprint(value)
	v := reflect.ValueOf(value)
	if !v.CanInt() && !v.CanUint() && fmt.Sprintf("%T", value) != "*big.Int" {
		return text
	}
	digits := strings.TrimPrefix(text, "-")
	if strings.Trim(digits, "0123456789") != "" {
		return text // the type has its own String method
	}
	sign := len(text) - len(digits)
	var b strings.Builder
	for i := range len(text) {
		if i > sign && (len(text)-i)%3 == 0 {
			b.WriteByte(',')
		}
		b.WriteByte(text[i])
	}
	return b.String()
}

// quote returns text as a JSON string.
func quote(text string) string {
	var b strings.Builder
	for _, r := range text {
		if r < ' ' || r == '"' || r == '\\' {
			fmt.Fprintf(&b, `\u%04x`, r)
		} else {
			b.WriteRune(r)
		}
	}
	return `"` + b.String() + `"`
}
