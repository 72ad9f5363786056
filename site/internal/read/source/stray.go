package source

import (
	"bytes"
	"regexp"
)

// Editors and input methods leave characters that no one sees or means.
var (
	wideSpace = regexp.MustCompile(`[\x{a0}\x{202f}\x{3000}]`)

	// marks matches the start of a line, up to its text, if it has Markdown's marks.
	marks = regexp.MustCompile(`(?m)^[\pZ\t]*(?:>[\pZ\t]*|(?:[-*+]|#{1,6}|\d{1,9}[.)])[\pZ\t]+)+(?:\[[ xX\x{a0}]\]\pZ)?`)
)

// isStray reports whether r is a control character that has no use in text.
// An escape may start a colour code in a cell.
func isStray(r rune) bool {
	return r < ' ' && r != '\t' && r != '\n' && r != '\f' && r != '\x1b' || r == '\x7f'
}

// withoutStrays drops control characters, and makes plain spaces of the others
// where Markdown needs one, as after ## or -.
func withoutStrays(text []byte) []byte {
	if bytes.ContainsFunc(text, isStray) {
		text = bytes.Join(bytes.FieldsFunc(text, isStray), nil)
	}
	if !bytes.Contains(text, []byte("\u00a0")) && !bytes.Contains(text, []byte("\u202f")) && !bytes.Contains(text, []byte("\u3000")) {
		return text
	}
	return marks.ReplaceAllFunc(text, func(start []byte) []byte { return wideSpace.ReplaceAllLiteral(start, []byte(" ")) })
}
