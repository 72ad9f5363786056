package web

import (
	"encoding/hex"
	"image/color"
	"maps"
	"os"
	"regexp"
	"strings"
	"testing"
)

var token = regexp.MustCompile(`--([a-z-]+): ?light-dark\(#(\w{6}), ?#(\w{6})\)`)

// palette returns the light and the dark value of each colour that a sheet sets.
func palette(sheet string) map[string][2]color.RGBA {
	colors := map[string][2]color.RGBA{}
	for _, match := range token.FindAllStringSubmatch(sheet, -1) {
		b, _ := hex.DecodeString(match[2] + match[3])
		colors[match[1]] = [2]color.RGBA{{R: b[0], G: b[1], B: b[2]}, {R: b[3], G: b[4], B: b[5]}}
	}
	return colors
}

func TestAnyAccentCanBeRead(t *testing.T) {
	if got := contrast(color.RGBA{R: 0x76, G: 0x76, B: 0x76}, color.RGBA{R: 255, G: 255, B: 255}); got < 4.54 || got > 4.55 {
		t.Fatalf("#767676 on white has the contrast %v, want 4.54", got)
	}
	tokens, err := os.ReadFile("shared/tokens.css")
	if err != nil {
		t.Fatal(err)
	}
	colors := palette(string(tokens))
	pairs := [][2]string{{"accent", "paper"}, {"accent", "surface"}, {"accent", "sunken"}, {"on-accent", "accent"}, {"muted", "accent-soft"}}
	for name := range colors {
		if strings.HasSuffix(name, "-soft") {
			pairs = append(pairs, [2]string{"accent", name})
		}
	}
	for i := range 16 * 16 * 16 {
		c := color.RGBA{R: uint8(i >> 8 * 17), G: uint8(i >> 4 & 15 * 17), B: uint8(i & 15 * 17)}
		maps.Copy(colors, palette(Accent(c)))
		for _, pair := range pairs {
			for theme, name := range []string{"light", "dark"} {
				if got := contrast(colors[pair[0]][theme], colors[pair[1]][theme]); got < 4.5 {
					t.Fatalf("with %s, %s on %s has the contrast %.2f in the %s theme", css(c), pair[0], pair[1], got, name)
				}
			}
		}
	}
}

func TestAReadableAccentIsKept(t *testing.T) {
	maroon, yellow := color.RGBA{R: 0x80}, color.RGBA{R: 0xff, G: 0xff}
	if got := palette(Accent(maroon))["accent"][0]; got != maroon {
		t.Errorf("in the light theme, maroon became %s", css(got))
	}
	if got := palette(Accent(yellow))["accent"][1]; got != yellow {
		t.Errorf("in the dark theme, yellow became %s", css(got))
	}
}
