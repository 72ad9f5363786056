package web

import (
	"fmt"
	"image/color"
	"math"
)

// No ground or tint of shared/tokens.css is darker than the first in the light
// theme, or lighter than the second in the dark one.
var (
	lightGround = color.RGBA{R: 0xec, G: 0xec, B: 0xec}
	darkGround  = color.RGBA{R: 0x2e, G: 0x2e, B: 0x2e}
)

// Accent returns a style sheet that makes c the theme's accent. Each theme gets
// the nearest shade of it that can be read there, so any colour will do.
func Accent(c color.RGBA) string {
	black, white, darkPaper := color.RGBA{}, color.RGBA{R: 0xff, G: 0xff, B: 0xff}, color.RGBA{R: 0x16, G: 0x18, B: 0x1d}
	light, lightSoft := shade(c, black, white, lightGround)
	dark, darkSoft := shade(c, white, darkPaper, darkGround)
	return fmt.Sprintf(":root{--accent:light-dark(%s,%s);--accent-soft:light-dark(%s,%s)}\n", css(light), css(dark), css(lightSoft), css(darkSoft))
}

// shade moves c toward ink until it has WCAG's contrast for text, both on the
// ground and on its own tint of the paper.
func shade(c, ink, paper, ground color.RGBA) (accent, soft color.RGBA) {
	const readable, tint = 4.5, 0.1
	for percent := range 101 {
		accent = mix(c, ink, float64(percent)/100)
		soft = mix(paper, accent, tint)
		if min(contrast(accent, ground), contrast(accent, soft)) >= readable {
			break
		}
	}
	return accent, soft
}

func mix(a, b color.RGBA, share float64) color.RGBA {
	channel := func(x, y uint8) uint8 { return uint8(math.Round(float64(x)*(1-share) + float64(y)*share)) }
	return color.RGBA{R: channel(a.R, b.R), G: channel(a.G, b.G), B: channel(a.B, b.B)}
}

func contrast(a, b color.RGBA) float64 {
	x, y := luminance(a)+0.05, luminance(b)+0.05
	return max(x, y) / min(x, y)
}

func luminance(c color.RGBA) float64 {
	linear := func(channel uint8) float64 {
		v := float64(channel) / 0xff
		if v <= 0.04045 {
			return v / 12.92
		}
		return math.Pow((v+0.055)/1.055, 2.4)
	}
	return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B)
}

func css(c color.RGBA) string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }
