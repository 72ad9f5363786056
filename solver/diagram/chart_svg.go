package diagram

import (
	"math"
	"strconv"
	"strings"
)

// The widths of a chart in a page's column and on a phone.
const wideChart, narrowChart = 600, 310

// html draws the chart at both widths. Its numbers follow as a table: on request
// under lines, and under bars, which show them already, only for screen readers.
func (c Chart) html(labels Labels) string {
	return either(c.drawAt(wideChart, labels), c.drawAt(narrowChart, labels)) + c.numbers("details", "summary", labels)
}

func (c Chart) paper(labels Labels) string {
	return "<div>" + c.drawAt(wideChart, labels).inline() + "</div>" + c.numbers("div", "p", labels)
}

func (c Chart) numbers(box, title string, labels Labels) string {
	if c.Lines {
		return "<" + box + ">" + element(title, say(labels, "chart.numbers")) + c.Table.html(labels) + "</" + box + ">"
	}
	return `<div class="fig-unseen">` + c.Table.element(labels) + "</div>"
}

func (c Chart) draw(labels Labels) drawing {
	d := c.drawAt(wideChart, labels)
	d.alt += " " + c.Table.describe(labels)
	return d
}

func (c Chart) drawAt(w float64, labels Labels) drawing {
	rows, _ := c.Table.cells(labels)
	var body canvas
	top := drawLegend(&body, rows[0][1:], w)
	d := drawing{w: w, scale: 1}
	if c.Lines {
		d.h, d.alt = c.drawLines(&body, rows, top, w), say(labels, "chart.lines")
	} else {
		d.h, d.alt = c.drawBars(&body, rows, top, w), say(labels, "chart.bars")
	}
	if c.scale().log {
		body.text("dg-note dg-end", w, d.h+14, say(labels, "chart.log"))
		d.h += lineHeight
	}
	d.body = body.String()
	return d
}

// drawPoint draws the shape that tells a series from the others without colour.
func drawPoint(c *canvas, series int, x, y float64) {
	c.add(`<use class="dg-points dg-s%v" href="#dg-s%v" x="%v" y="%v"/>`, series, series, x, y)
}

// drawLegend names the series, and returns the height that this takes.
func drawLegend(c *canvas, names []string, w float64) float64 {
	const indent, gap = 17, 14
	x, y := 0.0, 0.0
	for series, name := range names {
		lines := wrap(name, int((w-indent)/letterWidth))
		needed := indent + float64(widest(lines))*letterWidth
		if x > 0 && x+needed > w {
			x, y = 0, y+lineHeight+2
		}
		drawPoint(c, series, x+6, y+9)
		for i, line := range lines {
			if i > 0 {
				y += lineHeight
			}
			c.text("dg-start", x+indent, y+13.5, line)
		}
		x += needed + gap
	}
	return y + lineHeight + 12
}

// tick returns the number at a step of the axis.
func (s scale) tick(step int) string {
	value := s.step * float64(step-s.below)
	if s.log {
		value += s.low
	}
	switch {
	case s.log && (value < 0 || value > 1 && s.low+s.step*float64(s.steps) > 4):
		return "10" + superscript(int(value))
	case s.log:
		value = math.Pow10(int(value))
	case s.step >= 1e8 && value != 0:
		exponent := int(math.Log10(s.step) + 1e-9)
		return strconv.FormatFloat(value/math.Pow10(exponent), 'g', 3, 64) + "×10" + superscript(exponent)
	}
	return group(strconv.FormatFloat(value, 'g', 10, 64))
}

var raised = strings.NewReplacer(strings.Split("-⁻0⁰1¹2²3³4⁴5⁵6⁶7⁷8⁸9⁹", "")...)

func superscript(n int) string { return raised.Replace(strconv.Itoa(n)) }

func (s scale) ticks() []string {
	ticks := make([]string, s.steps+1)
	for step := range ticks {
		ticks[step] = s.tick(step)
	}
	return ticks
}

// stride returns n such that every nth of the texts fits, with that much room from one to the next.
func stride(texts []string, room float64) int {
	return max(int(math.Ceil((float64(widest(texts))*letterWidth+6)/room)), 1)
}

// drawBars draws the bars from left to right, each row under its name, and
// returns the height of the chart.
func (c Chart) drawBars(body *canvas, rows [][]string, top, w float64) float64 {
	const thick, pitch, left = 14.0, 18.0, 17.0
	s, y := c.scale(), top
	ticks := s.ticks()
	// The axis leaves room for its last number, and for the number after every bar.
	length := w - left - float64(widest(ticks))*letterWidth/2
	for i, row := range c.Table.Rows {
		for series, cell := range row[1:] {
			if value, ok := number(cell); ok {
				room := float64(width(rows[i+1][series+1]))*letterWidth + 6
				length = max(min(length, (w-left-room)/max(s.at(value), 0.01)), w/4)
			}
		}
	}

	var bars canvas
	for i, row := range c.Table.Rows {
		name := rows[i+1][0]
		if _, ok := number(row[0]); ok && rows[0][0] != "" {
			name = rows[0][0] + " = " + name
		}
		for _, line := range wrap(name, int((w-left)/letterWidth)) {
			bars.text("dg-value dg-name dg-start", left+4, y+12, line)
			y += lineHeight
		}
		for series, cell := range row[1:] {
			if value, ok := number(cell); ok {
				end := s.at(value) * length
				if value > 0 {
					end = max(end, 2)
				}
				if len(row) > 2 {
					drawPoint(&bars, series, 6, y+thick/2)
				}
				bars.add(`<rect class="dg-bar dg-s%v" x="%v" y="%v" width="%v" height="%v" rx="2"/>`, series, left, y, end, thick)
				bars.text("dg-value dg-start", left+end+6, y+11.5, rows[i+1][series+1])
				y += pitch
			}
		}
		y += 8
	}

	var grid path
	room := length / float64(s.steps)
	for step, tick := range ticks {
		grid.line(left+room*float64(step), top, left+room*float64(step), y)
		if step%stride(ticks, room) == 0 {
			body.text("dg-note", left+room*float64(step), y+15, tick)
		}
	}
	body.path("dg-grid", &grid)
	body.add(`<path class="dg-base" d="M%v %vV%v"/>%v`, left, top, y, bars.String())
	return y + 20
}

// positions returns how far along the bottom each row lies, from 0 to 1: by its
// number if the rows are named by rising numbers, and else evenly.
func (c Chart) positions() []float64 {
	rows := c.Table.Rows
	if len(rows) == 1 {
		return []float64{0.5}
	}
	at := make([]float64, len(rows))
	for i, row := range rows {
		value, ok := number(row[0])
		if at[i] = value; !ok || i > 0 && value <= at[i-1] {
			for k := range at {
				at[k] = float64(k)
			}
			break
		}
	}
	low, high := at[0], at[len(at)-1]
	for i := range at {
		at[i] = (at[i] - low) / (high - low)
	}
	return at
}

// drawLines draws a line for each series, and returns the height of the chart.
func (c Chart) drawLines(body *canvas, rows [][]string, top, w float64) float64 {
	const tall, inset = 220.0, 16.0
	s := c.scale()
	ticks := s.ticks()
	left, bottom := float64(widest(ticks))*letterWidth+8, top+tall
	var grid path
	for step, tick := range ticks {
		y := bottom - tall*float64(step)/float64(s.steps)
		grid.line(left, y, w, y)
		body.text("dg-note dg-end", left-6, y+4, tick)
	}
	body.path("dg-grid", &grid)
	body.add(`<path class="dg-base" d="M%v %vH%v"/>`, left, bottom-tall*float64(s.below)/float64(s.steps), w)

	xs, free := c.positions(), 0.0
	names := make([]string, len(xs))
	for i := range names {
		names[i] = rows[i+1][0]
	}
	every := stride(names, (w-left-2*inset)/float64(max(len(xs)-1, 1)))
	for i := range xs {
		xs[i] = left + inset + xs[i]*(w-left-2*inset)
		half := float64(width(names[i])) * letterWidth / 2
		if x := min(xs[i], w-half); i%every == 0 && x-half >= free { // names that would collide are left out
			body.text("dg-note", x, bottom+17, names[i])
			free = x + half + 6
		}
	}
	body.text("", (left+w)/2, bottom+35, rows[0][0])

	for series := range len(rows[0]) - 1 {
		var curve path
		var points canvas
		command := "M"
		for i, row := range c.Table.Rows {
			value, ok := number(row[series+1])
			if !ok || s.log && value == 0 { // a logarithmic axis has no place for 0
				command = "M"
				continue
			}
			y := bottom - tall*s.at(value)
			curve.add("%v%v %v", command, xs[i], y)
			drawPoint(&points, series, xs[i], y)
			command = "L"
		}
		body.path("dg-curve dg-s"+strconv.Itoa(series), &curve)
		body.WriteString(points.String())
	}
	return bottom + 40
}
