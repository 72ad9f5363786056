package output

import (
	"strconv"
	"strings"
	"unicode/utf8"
)

// A pen is the look that colour codes have set.
type pen struct {
	ink, ground int // one of a terminal's eight colours, from 1; 0 for the usual
	bold, line  bool
}

type glyph struct {
	rune
	pen
}

// A screen is printed text as a terminal shows it. Colour codes, carriage
// returns, backspaces and erasing work within a line; other controls are dropped.
type screen struct {
	glyphs    []glyph
	start, at int // of the last line, and of the cursor in it
	pen       pen
}

func isControl(r rune) bool { return r < ' ' && r != '\n' && r != '\t' && r != 0 || r == '\x7f' }

// onScreen returns what remains of printed text, with each run of one pen passed through draw.
func onScreen(text string, draw func(text string, p pen) string) string {
	if !strings.ContainsFunc(text, isControl) {
		return draw(text, pen{})
	}
	var s screen
	for text != "" {
		text = s.take(text)
	}
	var all, run strings.Builder
	for i, g := range s.glyphs {
		if run.WriteRune(g.rune); i+1 == len(s.glyphs) || s.glyphs[i+1].pen != g.pen {
			all.WriteString(draw(run.String(), g.pen))
			run.Reset()
		}
	}
	return all.String()
}

// take acts on the first character or escape sequence, and returns the rest.
func (s *screen) take(text string) string {
	if rest, ok := strings.CutPrefix(text, "\x1b["); ok {
		end := strings.IndexFunc(rest, func(r rune) bool { return r < ' ' || r > '?' })
		if end < 0 || rest[end] < '@' || rest[end] > '~' {
			return rest // it was cut short
		}
		s.command(rest[end], rest[:end])
		return rest[end+1:]
	}
	if rest, ok := strings.CutPrefix(text, "\x1b]"); ok { // a title or a link's address
		if end := strings.IndexAny(rest, "\a\x1b\n"); end >= 0 {
			return strings.TrimPrefix(rest[end:], "\x1b\\")
		}
	}
	r, size := utf8.DecodeRuneInString(text)
	switch {
	case r == '\n':
		s.glyphs = append(s.glyphs, glyph{rune: r})
		s.start, s.at = len(s.glyphs), len(s.glyphs)
	case r == '\r':
		s.at = s.start
	case r == '\b':
		s.at = max(s.at-1, s.start)
	case isControl(r):
	case s.at < len(s.glyphs):
		s.glyphs[s.at] = glyph{r, s.pen}
		s.at++
	default:
		s.glyphs = append(s.glyphs, glyph{r, s.pen})
		s.at++
	}
	return text[size:]
}

func (s *screen) command(name byte, arguments string) {
	switch {
	case name == 'm':
		s.pen.set(strings.Split(arguments, ";"))
	case name == 'G' && (arguments == "" || arguments == "1"):
		s.at = s.start
	case name == 'K' && arguments == "2":
		s.glyphs, s.at = s.glyphs[:s.start], s.start
	case name == 'K' && arguments != "1":
		s.glyphs = s.glyphs[:s.at]
	}
}

// set follows the codes of one "select graphic rendition". A bright colour is
// shown as its plain one, and colours beyond the first sixteen as the usual.
func (p *pen) set(codes []string) {
	number := func(i int) (n int) {
		if i < len(codes) {
			n, _ = strconv.Atoi(codes[i]) // an empty code is 0
		}
		return n
	}
	for i := 0; i < len(codes); i++ {
		code, colour := number(i), &p.ink
		if code/10 == 4 || code/10 == 10 {
			colour = &p.ground
		}
		switch code {
		case 0:
			*p = pen{}
		case 1, 22:
			p.bold = code == 1
		case 4, 24:
			p.line = code == 4
		case 39, 49:
			*colour = 0
		case 38, 48:
			if *colour = 0; number(i+1) == 2 {
				i += 2 // red, green and blue
			} else if n := number(i + 2); n >= 0 && n < 16 {
				*colour = n%8 + 1
			}
			i += 2
		default:
			if tens := code / 10; code%10 < 8 && (tens == 3 || tens == 4 || tens == 9 || tens == 10) {
				*colour = code%10 + 1
			}
		}
	}
}

func plainRun(text string, _ pen) string { return text }

func htmlRun(text string, p pen) string {
	var classes []string
	if p.ink > 0 {
		classes = append(classes, "ink-"+strconv.Itoa(p.ink))
	}
	if p.ground > 0 {
		classes = append(classes, "ground-"+strconv.Itoa(p.ground))
	}
	if p.bold {
		classes = append(classes, "ink-bold")
	}
	if p.line {
		classes = append(classes, "ink-line")
	}
	if classes == nil {
		return escape(text)
	}
	return `<span class="` + strings.Join(classes, " ") + `">` + escape(text) + "</span>"
}
