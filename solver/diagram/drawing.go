package diagram

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode"
)

const (
	letterWidth = 7.4 // of one column of ordinary text, with a little to spare
	lineHeight  = 18.0
	edge        = 2   // the room left for a stroke at the edge of a drawing
	phone       = 430 // the widest drawing that can still be read when shrunk to a phone
	desktop     = 860 // likewise for the column of a page
)

// A drawing is a piece of SVG and the box that it fills.
type drawing struct {
	x, y, w, h float64 // the box, in the body's units
	scale      float64 // pixels to a unit
	body       string
	alt        string // the text alternative
	attributes string // further ones for the svg element, each after a space
}

func (d drawing) width() float64 { return math.Ceil(d.w * d.scale) }

func (d drawing) height() float64 { return math.Ceil(d.h * d.scale) }

// svg returns the drawing as an svg element with these further attributes.
func (d drawing) svg(attributes string) string {
	var c canvas
	c.add(`<svg%v viewBox="%v %v %v %v" width="%v" height="%v">%v</svg>`,
		attributes, d.x, d.y, d.w, d.h, d.width(), d.height(), d.body)
	return c.String()
}

// inline returns the drawing as an element of a page.
func (d drawing) inline() string {
	return d.svg(` class="dg" role="img" aria-label="` + escape(d.alt) + `"` + d.attributes)
}

// scrolling is inline, but scrolls sideways where it would shrink too far to read.
func (d drawing) scrolling() string {
	if d.width() <= phone {
		return d.inline()
	}
	d.attributes += fmt.Sprintf(` style="min-width:%.0fpx"`, d.width()*0.7)
	return d.inScroller()
}

func (d drawing) inScroller() string {
	return `<div class="fig-scroll" tabindex="0">` + d.inline() + "</div>"
}

// either offers two drawings of one thing, of which a page shows the one that fits.
func either(wide, narrow drawing) string {
	return `<div class="fig-wide">` + wide.inline() + `</div><div class="fig-narrow">` + narrow.scrolling() + "</div>"
}

// at returns the drawing as a part of another.
func (d drawing) at(x, y float64) string {
	return d.svg(` x="` + short(x) + `" y="` + short(y) + `" overflow="visible"`)
}

// document returns the drawing as a file.
func (d drawing) document() string {
	const margin = 12
	page := drawing{w: d.width() + 2*margin, h: d.height() + 2*margin, scale: 1}
	page.body = element("title", d.alt) + painted(everything, func(_, color string) string { return color }) +
		`<rect width="100%" height="100%" fill="#fff"/>` + d.at(margin, margin)
	return page.svg(` xmlns="http://www.w3.org/2000/svg" class="dg" role="img" font-family="system-ui,sans-serif"`) + "\n"
}

// over returns the drawing with a caption under it.
func (d drawing) over(caption string) drawing {
	if caption == "" {
		return d
	}
	return stack(d, paragraph(caption, max(d.width(), 240)))
}

// words draws one short text.
func words(text string) drawing { return paragraph(text, 240) }

// paragraph draws text in centred lines.
func paragraph(text string, limit float64) drawing {
	lines := wrap(text, int(limit/letterWidth))
	d := drawing{w: float64(widest(lines))*letterWidth + edge, h: float64(len(lines)) * lineHeight, scale: 1, alt: text}
	d.x = -d.w / 2
	var c canvas
	for i, line := range lines {
		c.text("", 0, float64(i)*lineHeight+13, line)
	}
	d.body = c.String()
	return d
}

// wrap breaks text at spaces into lines of at most that many columns, if its words allow.
func wrap(text string, columns int) []string {
	var lines []string
	for word := range strings.FieldsSeq(text) {
		if last := len(lines) - 1; last >= 0 && width(lines[last])+1+width(word) <= columns {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}

// stack sets drawings under each other, centred.
func stack(parts ...drawing) drawing {
	const gap = 6
	whole := drawing{h: -gap, scale: 1}
	for _, part := range parts {
		whole.w = max(whole.w, part.width())
	}
	var body, alt []string
	for _, part := range parts {
		body, alt = append(body, part.at((whole.w-part.width())/2, whole.h+gap)), append(alt, part.alt)
		whole.h += gap + part.height()
	}
	whole.body, whole.alt = strings.Join(body, ""), strings.Join(alt, " ")
	return whole
}

// flow sets drawings next to each other, in as many rows as they need.
func flow(parts []drawing) drawing {
	const gap = 12
	whole := drawing{scale: 1}
	var body, alt []string
	for top := 0.0; len(parts) > 0; top = whole.h + gap {
		count, used, height := 0, 0.0, 0.0
		for count < len(parts) && (count == 0 || used+parts[count].width() <= desktop) {
			count, used, height = count+1, used+parts[count].width()+gap, max(height, parts[count].height())
		}
		x := 0.0
		for _, part := range parts[:count] {
			body, alt = append(body, part.at(x, top+(height-part.height())/2)), append(alt, part.alt)
			x += part.width() + gap
		}
		whole.w, whole.h, parts = max(whole.w, used-gap), top+height, parts[count:]
	}
	whole.body, whole.alt = strings.Join(body, ""), strings.Join(alt, " ")
	return whole
}

// A canvas collects markup.
type canvas struct{ strings.Builder }

// add appends the format with each %v filled in, and fractions kept short.
func (c *canvas) add(format string, args ...any) {
	for _, arg := range args {
		before, after, _ := strings.Cut(format, "%v")
		c.WriteString(before)
		if number, ok := arg.(float64); ok {
			c.WriteString(short(number))
		} else {
			fmt.Fprint(c, arg)
		}
		format = after
	}
	c.WriteString(format)
}

// text appends a text whose baseline is at y.
func (c *canvas) text(class string, x, y float64, text string) {
	if class != "" {
		class = ` class="` + class + `"`
	}
	if text != "" {
		c.add(`<text%v x="%v" y="%v">%v</text>`, class, x, y, escape(text))
	}
}

// path appends the path, unless it is empty.
func (c *canvas) path(class string, p *path) {
	if p.Len() > 0 {
		c.add(`<path class="%v" d="%v"/>`, class, p.String())
	}
}

// use appends one of the shapes in [Sprite].
func (c *canvas) use(shape string, x, y float64) {
	c.add(`<use href="#dg-%v" x="%v" y="%v"/>`, shape, x, y)
}

// A path collects many lines or boxes into one element.
type path struct{ canvas }

func (p *path) line(x1, y1, x2, y2 float64) { p.add("M%v %vl%v %v", x1, y1, x2-x1, y2-y1) }

func (p *path) box(x, y, w, h float64) { p.add("M%v %vh%vv%vh%vz", x, y, w, h, -w) }

// short writes a coordinate to a tenth of a unit.
func short(number float64) string {
	return strconv.FormatFloat(math.Round(number*10)/10+0, 'f', -1, 64) // adding 0 turns -0 into 0
}

// minus gives a negative number the sign that is as wide as a plus.
func minus(text string) string {
	if rest, ok := strings.CutPrefix(text, "-"); ok && rest != "" && '0' <= rest[0] && rest[0] <= '9' {
		return "−" + rest
	}
	return text
}

// element returns an element that holds the text, or nothing for no text.
func element(tag, text string) string {
	if text == "" {
		return ""
	}
	return "<" + tag + ">" + escape(text) + "</" + tag + ">"
}

var entities = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", `"`, "&quot;")

// escape makes text safe in HTML and XML, as content or as a quoted attribute.
func escape(text string) string {
	return entities.Replace(strings.Map(func(r rune) rune {
		if r < ' ' && r != '\n' && r != '\t' || r == 0xFFFE || r == 0xFFFF {
			return unicode.ReplacementChar // XML has no way to write these
		}
		return r
	}, text))
}
