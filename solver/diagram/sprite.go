package diagram

import "strings"

// Sprite returns an invisible svg element with the shapes and styles that the
// pictures of [HTML] need. A page changes a colour by setting its variable, such
// as --dg-ink; the names are in the style element.
func Sprite() string { return sprite(everything) }

// SpriteParts returns [Sprite] as two elements. A page whose pictures have no
// queens or bishops needs only the first.
func SpriteParts() (common, pieces string) {
	return sprite("<style>" + styles + "</style><defs>" + shapes + "</defs>"), sprite("<defs>" + pieceShapes + "</defs>")
}

const everything = "<style>" + styles + "</style><defs>" + pieceShapes + shapes + "</defs>"

func sprite(definitions string) string {
	return `<svg width="0" height="0" aria-hidden="true" style="position:absolute">` +
		painted(definitions, func(name, color string) string { return "var(--dg-" + name + "," + color + ")" }) + "</svg>"
}

// painted returns the definitions with each colour as paint writes it.
func painted(definitions string, paint func(name, color string) string) string {
	pairs := []string{"\n", ""}
	for _, p := range palette {
		pairs = append(pairs, "$"+p.name+";", paint(p.name, p.color)+";")
	}
	return strings.NewReplacer(pairs...).Replace(definitions)
}

// Each colour has one meaning in every kind of figure.
var palette = [...]struct{ name, color string }{
	{"paper", "#ffffff"}, {"ink", "#1d212b"}, {"muted", "#5e6370"}, {"rule", "#e4e0d6"}, {"line", "#8a8578"},
	{"light", "#f8f3e7"}, {"dark", "#e0d3b8"}, {"piece", "#232838"},
	{"good", "#17703f"}, {"bad", "#c22f25"}, {"focus", "#c27400"},
	{"rising", "#2a62d6"}, {"falling", "#8a45cc"}, {"rising-soft", "#bcd4fa"}, {"falling-soft", "#dfc6f5"},
	{"series0", "#0f7f8c"}, {"series1", "#454d63"}, {"series2", "#b8508f"}, {"series3", "#8f7340"},
}

// A class that names a meaning sets color, which the other rules paint with.
const styles = `
.dg{font-size:13px;text-anchor:middle;fill:$ink;stroke-linecap:round;stroke-linejoin:round}
.dg-good{color:$good;}.dg-bad{color:$bad;}.dg-focus{color:$focus;}.dg-open{color:$muted;}
.dg-rising{color:$rising;}.dg-falling{color:$falling;}
.dg-s0{color:$series0;}.dg-s1{color:$series1;}.dg-s2{color:$series2;}.dg-s3{color:$series3;}
.dg-start{text-anchor:start}.dg-end{text-anchor:end}
.dg-note{font-size:12px;fill:$muted;}
.dg-light{fill:$light;}
.dg-dark{fill:$dark;fill-rule:evenodd}
.dg-rim{fill:none;stroke:$line;stroke-opacity:.6;vector-effect:non-scaling-stroke}
.dg-cells{fill:$light;stroke:$line;stroke-width:.8}
.dg-axis{font-size:14px;fill:$muted;}
.dg-dim{fill:url(#dg-hatch);stroke:$line;stroke-width:.6}
.dg-veil{fill:$paper;fill-opacity:.92}
.dg-hatch{fill:$line;fill-opacity:.3}
.dg-tint{fill:currentColor;fill-opacity:.17}
.dg-band{fill:none;stroke:$rising-soft;stroke-opacity:.9;stroke-width:22}
.dg-band.dg-falling{stroke:$falling-soft;}
.dg-ray{fill:none;stroke:currentColor;stroke-width:1.5;stroke-opacity:.65}
.dg-dots{stroke:currentColor;stroke-width:8}
.dg-pair{stroke:currentColor;stroke-width:3.2}
.dg-pair.dg-broad{stroke-width:32;stroke-opacity:.22}
.dg-frame{fill:none;stroke:currentColor;stroke-width:3.5}
.dg-pieces{fill:$piece;stroke:$light;stroke-width:1.5;paint-order:stroke}
.dg-tiny .dg-pieces{stroke:$piece;stroke-width:3.5}
.dg-tiny .dg-dark{fill-opacity:.7}
.dg-tiny .dg-pair{stroke-width:7}
.dg-text{font-size:16px;font-weight:600}
.dg-long{font-size:11px}
.dg-sign{fill:none;stroke:currentColor;stroke-width:3}
.dg-badge{fill:currentColor;stroke:$paper;stroke-width:1.7}
.dg-flag rect{fill:$paper;stroke:$line;}
.dg-flag text{font-size:12px;fill:$muted;}
.dg-on rect{fill:$piece;stroke:$piece;}
.dg-on text{fill:$paper;font-weight:700}
.dg-flag .dg-index{font-size:11px;fill:$muted;font-weight:400}
.dg-changed rect{stroke:$focus;stroke-width:3.5}
.dg-changed .dg-index{fill:$ink;font-weight:700}
.dg-branch{fill:none;stroke:$line;stroke-width:1.3}
.dg-branch.dg-bad{stroke:currentColor;stroke-dasharray:2 3.5}
.dg-branch.dg-good{stroke:currentColor;stroke-width:2.6}
.dg-node{fill:$paper;stroke:$line;stroke-width:1.3}
.dg-node.dg-bad{stroke:currentColor}
.dg-node.dg-good{stroke:currentColor;stroke-width:2.6}
.dg-node.dg-focus{stroke:currentColor;stroke-width:3.5}
.dg-link{color:$piece;stroke:currentColor;stroke-width:2.2}
.dg-link.dg-good{color:$good;}.dg-link.dg-bad{color:$bad;}.dg-link.dg-focus{color:$focus;stroke-width:5}
.dg-vertices rect,.dg-vertices path{fill:$paper;stroke:currentColor;stroke-width:2.2}
.dg-vertices .dg-unused{stroke-width:1.2;stroke-dasharray:2 3.5}
.dg-grid{stroke:$rule;}
.dg-base{stroke:$line;}
.dg-bar{fill:currentColor}
.dg-curve{fill:none;stroke:currentColor;stroke-width:2.2}
.dg-points{fill:currentColor;stroke:$paper;stroke-width:2.5;paint-order:stroke}
.dg-value{font-size:12px;stroke:$paper;stroke-width:4;paint-order:stroke}
.dg-name{font-size:13px;font-weight:600}
`

// A piece fills a square of 40 units.
const pieceShapes = `
<path id="dg-queen" d="M12.2 26.4C11.4 22 9.5 17.5 6.8 13.2c2.5 3 4.6 6 6.1 6 1.3 0 .9-5 .4-9.8 1.4 4.3 2.5 8.6 3.9 8.6S19.4 12.5 20 7.6
c.6 4.9 1.4 10.4 2.8 10.4s2.5-4.3 3.9-8.6c-.5 4.8-.9 9.8.4 9.8 1.5 0 3.6-3 6.1-6-2.7 4.3-4.6 8.8-5.4 13.2Q20 24.4 12.2 26.4z
M4.7 12.6a1.9 1.9 0 1 1 3.8 0 1.9 1.9 0 1 1-3.8 0M11.2 8.7a2 2 0 1 1 4 0 2 2 0 1 1-4 0M17.8 6.6a2.2 2.2 0 1 1 4.4 0 2.2 2.2 0 1 1-4.4 0
M24.8 8.7a2 2 0 1 1 4 0 2 2 0 1 1-4 0M31.5 12.6a1.9 1.9 0 1 1 3.8 0 1.9 1.9 0 1 1-3.8 0
M12.4 27.6q7.6-2 15.2 0l-.5 2.6q-7.1-1.6-14.2 0z
M12.7 31.4q7.3-1.7 14.6 0c1.9.6 3 1.7 3 3.1q0 1-1 1H10.7q-1 0-1-1c0-1.4 1.1-2.5 3-3.1z"/>
<path id="dg-bishop" d="M20 7.6c1.2.9 2.4 1.9 3.4 3l-4.3 6.9 1.8 1.1 3.9-6.3c1.4 1.9 2.4 4 2.4 6.3 0 2.5-1.4 4.4-3.2 5.6h-8c-1.8-1.2-3.2-3.1-3.2-5.6 0-4.7 3.7-8.3 7.2-11z
M17.8 6.1a2.2 2.2 0 1 1 4.4 0 2.2 2.2 0 1 1-4.4 0
M14.7 25.3h10.6a1.15 1.15 0 0 1 0 2.3H14.7a1.15 1.15 0 0 1 0-2.3z
M16.6 28.7h6.8c.4 1.7 1.9 2.5 3.6 3 1.8.5 2.8 1.5 2.8 2.8q0 1-1 1H11.2q-1 0-1-1c0-1.3 1-2.3 2.8-2.8 1.7-.5 3.2-1.3 3.6-3z"/>
`

// So does a large sign. Badges and the points of a chart are centred on the origin.
const shapes = `
<path id="dg-good" class="dg-sign dg-good" d="M12.5 21l5 5 10-11.5"/>
<path id="dg-bad" class="dg-sign dg-bad" d="M14 14l12 12m0-12L14 26"/>
<circle id="dg-open" class="dg-bar dg-open" cx="20" cy="20" r="5"/>
<g id="dg-good-badge" class="dg-badge dg-good"><circle r="7.5"/><path d="M-3.2.2l2.2 2.4 4.2-5"/></g>
<g id="dg-bad-badge" class="dg-badge dg-bad"><circle r="7.5"/><path d="M-2.6-2.6l5.2 5.2m0-5.2l-5.2 5.2"/></g>
<circle id="dg-open-badge" class="dg-badge dg-open" r="5"/>
<pattern id="dg-hatch" width="5" height="5" patternUnits="userSpaceOnUse"><path class="dg-veil" d="M0 0h5v5H0z"/><path class="dg-hatch" d="M0 2h5v1H0z"/></pattern>
<circle id="dg-s0" r="4.5"/>
<path id="dg-s1" d="M-4-4h8v8h-8z"/>
<path id="dg-s2" d="M0-5.5l5.5 9.5h-11z"/>
<path id="dg-s3" d="M0-5.5L5.5 0 0 5.5-5.5 0z"/>
`

// class returns a space and the class that colours the mark, or nothing for no mark.
func (m Mark) class() string {
	if m == "" {
		return ""
	}
	return " dg-" + string(m)
}
