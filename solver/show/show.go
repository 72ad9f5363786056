// Package show displays pictures: boards, trees, flags, tables and charts.
//
// In a lesson, a picture appears under its cell, in the page's language. In any
// other program it is printed as text.
//
// Every text given to this package is a label: a lesson may translate it, and
// otherwise it appears as typed. A function panics, with the reason, when its
// picture cannot be drawn, as when a square is off the board.
package show

import (
	"encoding/json"
	"fmt"
	"os"

	"example.com/boardbook/solver/diagram"
	"example.com/boardbook/solver/internal/record"
)

// Label returns a label with arguments, for a cell of a table, chart or grid.
// The arguments replace {0}, {1}, … in the label's text.
func Label(label string, args ...any) diagram.Label {
	return diagram.NewLabel(label, args...)
}

// Fail ends the program, and gives the reason why an exercise's answer is
// wrong. Pictures shown just before it are the counterexample. The arguments
// replace {0}, {1}, … in the label's text.
func Fail(label string, args ...any) {
	reason := diagram.NewLabel(label, args...)
	if !record.Wanted() {
		fmt.Println(reason.In(translate))
		os.Exit(1)
	}
	data, err := json.Marshal(reason)
	must("Fail", err)
	record.Write("fail", data)
	os.Exit(0)
}

// display shows the figure that the named function made.
func display(function string, f diagram.Figure) {
	if record.Wanted() {
		data, err := diagram.Encode(f)
		must(function, err)
		record.Write("figure", data)
		return
	}
	text, err := diagram.Text(f, translate)
	must(function, err)
	fmt.Println(text)
}

func translate(label string) string {
	if text, ok := labels[label]; ok {
		return text
	}
	return label
}

func must(function string, err error) {
	if err != nil {
		panic("show." + function + ": " + err.Error())
	}
}
