package source

import (
	"bytes"
	"regexp"
	"slices"
)

// Editors and input methods leave characters that no one sees or means.
var (
	wideSpace = regexp.MustCompile(`[\x{a0}\x{202f}\x{3000}]`)

	// unseen matches what a copy from the web, or joining two files, leaves before a line's marks.
	unseen = regexp.MustCompile(`(?m)^[\x{200b}\x{feff}]+`)

	// marks matches the start of a line, up to its text, if it has Markdown's marks.
	marks = regexp.MustCompile(`(?m)^[\pZ\t]*(?:>[\pZ\t]*|(?:[-*+]|#{1,6}|\d{1,9}[.)])[\pZ\t]+)+(?:\[[ xX\x{a0}]\]\pZ)?`)
)

// isStray reports whether c is a control character that has no use in text.
// An escape may start a colour code in a cell.
func isStray(c byte) bool {
	return c < ' ' && c != '\t' && c != '\n' && c != '\f' && c != '\x1b' || c == '\x7f'
}

// withoutStrays drops control characters, and makes plain spaces of the others
// where Markdown needs one, as after ## or -. It may change text.
func withoutStrays(text []byte) []byte {
	for _, c := range text { // several times as fast as DeleteFunc's own search
		if isStray(c) {
			text = slices.DeleteFunc(text, isStray)
			break
		}
	}
	if bytes.Contains(text, []byte("\u200b")) || bytes.Contains(text, []byte("\ufeff")) {
		text = unseen.ReplaceAll(text, nil)
	}
	if !bytes.Contains(text, []byte("\u00a0")) && !bytes.Contains(text, []byte("\u202f")) && !bytes.Contains(text, []byte("\u3000")) {
		return text
	}
	return marks.ReplaceAllFunc(text, func(start []byte) []byte { return wideSpace.ReplaceAllLiteral(start, []byte(" ")) })
}
