package source

import (
	"bytes"
	"regexp"
	"slices"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"
)

var (
	document    = regexp.MustCompile(`^(PK\x03\x04|\{\\rtf)`)
	foreignWord = regexp.MustCompile(`[A-Za-z]*[^[:ascii:]]\pL*`)

	// CR CR LF, which is CRLF converted once too often, is one line end.
	lineEnd = regexp.MustCompile(`\r\r\n|\r\n?`)
)

// Decode returns the file that data holds: UTF-8 or UTF-16, with or without a
// byte-order mark, or CP949; with any line ends; composed or decomposed. If
// data is none of these, ok is false and the file says why.
func Decode(name string, data []byte) (f *File, ok bool) {
	f = &File{Name: name}
	if len(data) > MaxSize {
		f.Errorf(1, "the file is larger than the limit of 2 MiB; split it, and keep data and images in files of their own")
		return f, false
	}
	fallback := unmarked(data)
	text, _, _ := transform.Bytes(unicode.BOMOverride(fallback.NewDecoder()), data) // damage becomes U+FFFD, not an error
	if text = bytes.TrimRight(bytes.TrimLeft(text, "\ufeff"), "\x1a"); bytes.IndexByte(text, '\r') >= 0 {
		text = lineEnd.ReplaceAllLiteral(text, []byte("\n"))
	}
	line := func(offset int) int { return 1 + bytes.Count(text[:offset], []byte("\n")) }
	holds := func(s string) bool { return bytes.Contains(data, []byte(s)) }

	switch nul := bytes.IndexByte(text, 0); {
	case document.Match(data):
		f.Errorf(1, "the file is a word processor's document, not plain text; save it as plain text in UTF-8")
	case nul >= 0:
		f.Errorf(line(nul), "the file holds a NUL byte, so it is damaged or is not text; remove it, or save the file as UTF-8")
	case !utf8.Valid(text),
		bytes.Contains(text, []byte("\ufffd")) && !holds("\ufffd") && !holds("\xfd\xff") && !holds("\xff\xfd"): // unless the author typed one
		f.Errorf(line(bytes.IndexRune(text, utf8.RuneError)),
			"this line is damaged, or the file is not UTF-8, UTF-16 or Korean CP949; retype the damaged text, or save the file as UTF-8")
	default:
		if fallback == korean.EUCKR {
			f.Problems.Notef(name, line(foreignWord.FindIndex(text)[0]),
				"the file is not UTF-8, and was read as Korean CP949; if %q is not what you wrote, save it as UTF-8", Short(string(foreignWord.Find(text))))
		}
		if len(text) > 0 && text[len(text)-1] != '\n' {
			text = append(text, '\n')
		}
		f.Text = norm.NFC.Bytes(withoutStrays(text))
		return f, true
	}
	return f, false
}

// unmarked returns the encoding of data, should it have no byte-order mark.
// UTF-8 is encoding.Nop, which leaves damage to be found.
func unmarked(data []byte) encoding.Encoding {
	// UTF-16 has a NUL in every line end and space, and these show the byte order.
	if bytes.Count(data, []byte{0}) >= max(2, bytes.Count(data, []byte("\n"))) {
		for pair := range slices.Chunk(data, 2) {
			switch string(pair) {
			case " \x00", "\n\x00", "\r\x00":
				return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
			case "\x00 ", "\x00\n", "\x00\r":
				return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
			}
		}
	}
	// A Western "It’s" is valid CP949 too, but Korean has letters outside Latin words.
	if !utf8.Valid(data) && outsideLatinWord(data) {
		if text, _ := korean.EUCKR.NewDecoder().Bytes(data); !bytes.Contains(text, []byte("\ufffd")) {
			return korean.EUCKR
		}
	}
	return encoding.Nop
}

// outsideLatinWord reports whether some byte beyond ASCII follows no Latin letter.
func outsideLatinWord(data []byte) bool {
	for i, b := range data {
		if b >= utf8.RuneSelf && (i == 0 || data[i-1]|0x20 < 'a' || data[i-1]|0x20 > 'z') {
			return true
		}
	}
	return false
}
