// Package diagram draws boards, search trees, flags, tables and charts, as HTML
// with inline SVG, as a stand-alone SVG file, or as text.
//
// A [Figure] is plain data. It holds no words of any language, only each word's
// [Label], so one figure can be drawn for every language of a book. Package show
// is the short way to make figures.
//
// How a figure looks, and the markup inside it, may change between releases.
package diagram

import (
	"encoding/json"
	"errors"
	"fmt"
)

// A Figure is a [Board], [Gallery], [Chain], [Tree], [Flags], [Grid], [Graph],
// [State], [Table], [Chart], [Play], [Diagonals] or [Families].
type Figure interface {
	// about returns the figure's name in JSON and CSS, and its caption.
	about() (kind string, caption Label)
	// check says why the figure cannot be drawn. The other methods rely on it.
	check() error
	// These three leave out the caption.
	text(Labels) string
	html(Labels) string
	draw(Labels) drawing
}

// Text draws the figure for a terminal. The result ends with a newline.
func Text(f Figure, labels Labels) (string, error) {
	if err := check(f); err != nil {
		return "", err
	}
	text := f.text(labels)
	if _, caption := f.about(); caption.Key != "" {
		text = caption.In(labels) + "\n" + text
	}
	return text, nil
}

// HTML draws the figure as a figure element, in which every picture has a text
// alternative. The page must include [Sprite] once, and may lay out the
// elements around the pictures by their classes.
func HTML(f Figure, labels Labels) (string, error) {
	if err := check(f); err != nil {
		return "", err
	}
	return framed(f, f.html(labels), labels), nil
}

// Paper is [HTML] for a page that is printed. It offers no second drawing for a
// phone, and folds nothing away.
func Paper(f Figure, labels Labels) (string, error) {
	adapts, ok := f.(interface{ paper(Labels) string })
	if !ok || check(f) != nil {
		return HTML(f, labels)
	}
	return framed(f, adapts.paper(labels), labels), nil
}

func framed(f Figure, content string, labels Labels) string {
	kind, caption := f.about()
	return `<figure class="fig fig-` + kind + `">` + content + element("figcaption", caption.In(labels)) + "</figure>"
}

// Inline draws the figure as one svg element, without its caption. The page
// must include [Sprite].
func Inline(f Figure, labels Labels) (string, error) {
	if err := check(f); err != nil {
		return "", err
	}
	return f.draw(labels).inline(), nil
}

// SVG draws the figure as a document that needs nothing else, on a white ground.
func SVG(f Figure, labels Labels) (string, error) {
	if err := check(f); err != nil {
		return "", err
	}
	_, caption := f.about()
	return f.draw(labels).over(caption.In(labels)).document(), nil
}

// envelope is a figure in JSON.
type envelope struct {
	Kind   string          `json:"kind"`
	Figure json.RawMessage `json:"figure"`
}

// Encode returns the figure as one line of JSON, or the reason why it cannot be drawn.
func Encode(f Figure) ([]byte, error) {
	if err := check(f); err != nil {
		return nil, err
	}
	data, err := json.Marshal(f)
	if err != nil {
		return nil, err
	}
	kind, _ := f.about()
	return json.Marshal(envelope{kind, data})
}

// Decode returns the figure that [Encode] wrote. Whether it can be drawn is
// checked when it is drawn.
func Decode(data []byte) (Figure, error) {
	var e envelope
	if err := json.Unmarshal(data, &e); err != nil {
		return nil, fmt.Errorf("reading a figure: %w", err)
	}
	decoders := map[string]func([]byte) (Figure, error){
		"board": decode[Board], "gallery": decode[Gallery], "chain": decode[Chain],
		"tree": decode[Tree], "flags": decode[Flags], "grid": decode[Grid],
		"graph": decode[Graph], "table": decode[Table], "chart": decode[Chart],
		"play": decode[Play], "diagonals": decode[Diagonals], "families": decode[Families],
		"state": decode[State],
	}
	decoder, ok := decoders[e.Kind]
	if !ok {
		return nil, fmt.Errorf("unknown kind of figure %q", e.Kind)
	}
	return decoder(e.Figure)
}

func decode[F Figure](data []byte) (Figure, error) {
	var f F
	if err := json.Unmarshal(data, &f); err != nil {
		return nil, fmt.Errorf("reading a figure: %w", err)
	}
	return f, nil
}

func check(f Figure) error {
	if f == nil {
		return errors.New("there is no figure to draw")
	}
	return f.check()
}

// atMost refuses a figure with more parts than can be read.
func atMost(limit, count int, parts string) error {
	if count > limit {
		return fmt.Errorf("%s %s are too many to draw; the most is %s", Format(count), parts, Format(limit))
	}
	return nil
}

// A Mark gives a square, a node or a cell one of a few fixed meanings. Each has
// its own colour and its own shape.
type Mark string

// The marks. The zero Mark is none.
const (
	Focus Mark = "focus" // look here: the square being tried, the entry just changed
	Good  Mark = "good"  // allowed, or a solution
	Bad   Mark = "bad"   // ruled out, or a branch that is cut
	Open  Mark = "open"  // not tried yet
)

// markSigns holds the character that stands for each mark in text.
var markSigns = map[Mark]string{"": "", Focus: "?", Good: "o", Bad: "x", Open: "+"}

func (m Mark) check() error {
	if _, known := markSigns[m]; !known {
		return fmt.Errorf("unknown mark %q", string(m))
	}
	return nil
}
