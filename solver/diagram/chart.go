package diagram

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
)

// A Chart draws a table of numbers as bars or lines. The first column names the
// rows, and each other column is a series.
type Chart struct {
	Table Table `json:"table"`           // has the caption; an empty cell is a missing value
	Lines bool  `json:"lines,omitempty"` // lines instead of bars
	Log   bool  `json:"log,omitempty"`   // on a logarithmic scale
}

func (c Chart) about() (string, Label) { return "chart", c.Table.Caption }

// number reads a cell of the chart, with or without thousands separators.
func number(cell Label) (float64, bool) {
	value, err := strconv.ParseFloat(strings.ReplaceAll(cell.In(nil), ",", ""), 64)
	return value, err == nil && math.Abs(value) <= 1e300
}

func (c Chart) check() error {
	t := c.Table
	if err := cmp.Or(t.check(), atMost(4, len(t.Header)-1, "series"), atMost(200, len(t.Rows), "rows")); err != nil {
		return err
	}
	for i, row := range t.Rows {
		for _, cell := range row[1:] {
			switch value, ok := number(cell); {
			case cell.Key == "":
			case !ok:
				return fmt.Errorf("row %d has %q, which is not a number that a chart can show", i+1, cell.In(nil))
			case value < 0 && (c.Log || !c.Lines):
				return fmt.Errorf("row %d has %s, but a chart shows no negative numbers unless it has lines and a plain scale", i+1, cell.In(nil))
			}
		}
	}
	if len(c.values()) == 0 {
		return errors.New("a chart needs a column of names and at least one number")
	}
	return nil
}

// values returns all the numbers of the chart.
func (c Chart) values() []float64 {
	var values []float64
	for _, row := range c.Table.Rows {
		for _, cell := range row[1:] {
			if value, ok := number(cell); ok {
				values = append(values, value)
			}
		}
	}
	return values
}

// A scale is an axis, divided into equal steps.
type scale struct {
	log       bool
	low, step float64 // exponents of ten, if log
	steps     int
	below     int // the steps that lie below zero
}

func (c Chart) scale() scale {
	const mostSteps = 7
	values := c.values()
	least, high := min(slices.Min(values), 0), max(slices.Max(values), 0)
	if high-least < 1e-300 {
		return scale{step: 1, steps: 1}
	}
	if c.Log {
		low := 0.0 // bars start at 1 where they can, so that their length counts digits
		if c.Lines {
			low = math.Inf(1)
		}
		for _, value := range values {
			if value > 0 {
				low = min(low, math.Floor(math.Log10(value)))
			}
		}
		span := max(math.Ceil(math.Log10(high)-1e-9)-low, 1)
		step := math.Ceil(span / mostSteps)
		return scale{log: true, low: low, step: step, steps: int(math.Ceil(span / step))}
	}
	step := math.Pow10(int(math.Floor(math.Log10(high-least))) - 1)
	for _, factor := range []float64{1, 2, 5, 10, 20} {
		if (high-least)/(step*factor) <= 5 || factor == 20 {
			step *= factor
			break
		}
	}
	below := int(math.Ceil(-least/step - 1e-9))
	return scale{low: -step * float64(below), step: step, steps: below + int(math.Ceil(high/step-1e-9)), below: below}
}

// at returns how far along the axis a value lies, from 0 to 1.
func (s scale) at(value float64) float64 {
	if s.log {
		value = math.Log10(value)
	}
	return min(max((value-s.low)/(s.step*float64(s.steps)), 0), 1)
}

func (c Chart) text(labels Labels) string {
	const barColumns = 30
	rows, _ := c.Table.cells(labels)
	if c.Lines || len(rows[0]) > 2 {
		return c.Table.text(labels)
	}
	s, widths := c.scale(), columnWidths(rows)
	lines := make([]string, len(rows))
	for i, row := range rows {
		lines[i] = alignLeft(row[0], widths[0]) + "  " + alignRight(row[1], widths[1]) + "  "
		if i == 0 {
			if s.log {
				lines[i] += say(labels, "chart.log")
			}
		} else if value, ok := number(c.Table.Rows[i-1][1]); ok {
			lines[i] += strings.Repeat("#", int(math.Ceil(s.at(value)*barColumns-1e-9)))
		}
	}
	return joinLines(lines)
}
