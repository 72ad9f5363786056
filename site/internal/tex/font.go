package tex

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// A font is a set of Unicode's mathematical letters, given by the first of each
// alphabet that it has. MathML Core has no mathvariant but normal.
type font struct {
	capitals, digits, greek rune
	upright                 bool // what it lacks is not slanted
}

var (
	automatic  = font{} // the browser slants a lone letter
	upright    = font{upright: true}
	bold       = font{'𝐀', '𝟎', '𝚨', true}
	italic     = font{'𝐴', 0, '𝛢', false}
	boldItalic = font{'𝑨', '𝟎', '𝜜', false}
	script     = font{capitals: '𝒜'}
	sansSerif  = font{'𝖠', '𝟢', 0, true}
	monospace  = font{'𝙰', '𝟶', 0, true}

	mathFonts = map[string]font{
		`\mathnormal`: automatic, `\mathrm`: upright, `\mathbf`: bold, `\mathit`: italic, `\boldsymbol`: boldItalic, `\bm`: boldItalic,
		`\mathcal`: script, `\mathscr`: script, `\mathsf`: sansSerif, `\mathtt`: monospace,
		`\mathfrak`: {capitals: '𝔄'}, `\mathbb`: {capitals: '𝔸', digits: '𝟘'},
	}
	fontSwitches = map[string]font{`\rm`: upright, `\bf`: bold, `\it`: italic, `\cal`: script, `\sf`: sansSerif, `\tt`: monospace}
)

// elsewhere holds the letters that Unicode had before their alphabets, where they leave holes.
var elsewhere = map[rune]rune{
	0x1d455: 'ℎ',
	0x1d49d: 'ℬ', 0x1d4a0: 'ℰ', 0x1d4a1: 'ℱ', 0x1d4a3: 'ℋ', 0x1d4a4: 'ℐ', 0x1d4a7: 'ℒ', 0x1d4a8: 'ℳ', 0x1d4ad: 'ℛ',
	0x1d4ba: 'ℯ', 0x1d4bc: 'ℊ', 0x1d4c4: 'ℴ',
	0x1d506: 'ℭ', 0x1d50b: 'ℌ', 0x1d50c: 'ℑ', 0x1d515: 'ℜ', 0x1d51d: 'ℨ',
	0x1d53a: 'ℂ', 0x1d53f: 'ℍ', 0x1d545: 'ℕ', 0x1d547: 'ℙ', 0x1d548: 'ℚ', 0x1d549: 'ℝ', 0x1d551: 'ℤ',
}

// The alphabets, in the order that every font has them.
var (
	latin = places("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz")
	greek = places("ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡϴΣΤΥΦΧΨΩ∇αβγδεζηθικλμνξοπρςστυφχψω∂ϵϑϰϕϱϖ")
)

func places(alphabet string) map[rune]rune {
	place := map[rune]rune{}
	for _, r := range alphabet {
		place[r] = rune(len(place))
	}
	return place
}

func (f font) apply(text string) string {
	return strings.Map(func(r rune) rune {
		if place, ok := latin[r]; ok && f.capitals != 0 {
			r = f.capitals + place
		} else if place, ok := greek[r]; ok && f.greek != 0 {
			r = f.greek + place
		} else if isDigit(r) && f.digits != 0 {
			r = f.digits + r - '0'
		}
		if other, ok := elsewhere[r]; ok {
			return other
		}
		return r
	}, text)
}

// identifier returns a variable or another ordinary symbol. As in TeX, Greek capitals stand upright.
func (f font) identifier(text string) *node {
	n := leaf("mi", f.apply(text))
	r, size := utf8.DecodeRuneInString(n.text)
	_, isGreek := greek[r]
	if size == len(n.text) && (f.upright && (isGreek || isLetter(r)) || isGreek && unicode.IsUpper(r) || r == '∇') {
		n.set("mathvariant", "normal")
	}
	return n
}

func (f font) read(p *parser, name string) *node {
	p.font = f
	return p.argument(name)
}
