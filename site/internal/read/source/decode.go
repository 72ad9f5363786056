package source

import (
	"bytes"
	"encoding/binary"
	"unicode/utf16"
	"unicode/utf8"

	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/unicode/norm"
)

const saveAsUTF8 = "save the file as UTF-8"

// Decode returns the file that data holds, whichever tool saved it: UTF-8 or
// UTF-16, with or without a byte-order mark, or CP949; with any line ends; in
// composed or decomposed form. The file's language, if known, settles doubts
// about CP949. If data is none of these, ok is false and the file says why.
func Decode(name string, data []byte, lang string) (f *File, ok bool) {
	f = &File{Name: name}
	if len(data) > MaxSize {
		f.Errorf(1, "the file is larger than the limit of 2 MiB; split it, and keep data and images in files of their own")
		return f, false
	}
	text, ok := f.toUTF8(data, lang)
	if !ok {
		return f, false
	}
	text = unixLines(bytes.TrimRight(bytes.TrimLeft(text, "\ufeff"), "\x1a"))
	if i := bytes.IndexByte(text, 0); i >= 0 {
		f.Errorf(lineAt(text, i), "the file holds a NUL byte, so it is damaged or is not text; remove it, or %s", saveAsUTF8)
		return f, false
	}
	if n := len(text); n > 0 && text[n-1] != '\n' {
		text = append(text[:n:n], '\n')
	}
	f.Text = compose(text)
	return f, true
}

// compose returns valid UTF-8 in composed form. It steps over ASCII and Hangul
// syllables without the table look-ups of package norm.
func compose(text []byte) []byte {
	for i := 0; i < len(text); {
		if text[i] < utf8.RuneSelf {
			i++
			continue
		}
		r, size := utf8.DecodeRune(text[i:])
		if letter := text[i : i+size]; r < '가' || r > '힣' {
			if !norm.NFC.Properties(letter).BoundaryBefore() || norm.NFC.QuickSpan(letter) < size {
				return norm.NFC.Bytes(text)
			}
		}
		i += size
	}
	return text
}

func (f *File) toUTF8(data []byte, lang string) ([]byte, bool) {
	starts := func(prefix string) bool { return bytes.HasPrefix(data, []byte(prefix)) }
	switch {
	case starts("\xff\xfe\x00\x00"), starts("\x00\x00\xfe\xff"):
		f.Errorf(1, "the file is in UTF-32; %s", saveAsUTF8)
		return nil, false
	case starts("PK\x03\x04"), starts("\xd0\xcf\x11\xe0"), starts(`{\rtf`):
		f.Errorf(1, "the file is a word processor's document, not plain text; save it as plain text in UTF-8")
		return nil, false
	}
	if order := utf16Order(data); order != nil {
		return f.fromUTF16(data, order)
	}
	if utf8.Valid(data) {
		return data, true
	}
	first, damaged := invalidUTF8(data)
	if damaged || starts("\ufeff") {
		f.Errorf(lineAt(data, first), "the file is UTF-8, but byte 0x%X on this line is not; retype the damaged text", data[first])
		return nil, false
	}
	text, err := korean.EUCKR.NewDecoder().Bytes(data)
	if err != nil || bytes.ContainsRune(text, utf8.RuneError) || lang != "ko" && !looksKorean(data) {
		f.Errorf(lineAt(data, first), "the encoding is not UTF-8, UTF-16 or Korean (CP949), and byte 0x%X could be several letters; %s",
			data[first], saveAsUTF8)
		return nil, false
	}
	return text, true
}

// utf16Order returns the byte order of data if it is UTF-16, and otherwise nil.
// Without a byte-order mark, the spaces and line ends give the order away.
func utf16Order(data []byte) binary.ByteOrder {
	switch {
	case bytes.HasPrefix(data, []byte("\xff\xfe")):
		return binary.LittleEndian
	case bytes.HasPrefix(data, []byte("\xfe\xff")):
		return binary.BigEndian
	case bytes.IndexByte(data, 0) < 0:
		return nil
	}
	var best binary.ByteOrder
	most := 0
	for _, order := range []binary.ByteOrder{binary.LittleEndian, binary.BigEndian} {
		ascii, spaces := 0, 0
		for i := 0; i+1 < len(data); i += 2 {
			unit := order.Uint16(data[i:])
			if unit > 0 && unit < utf8.RuneSelf {
				ascii++
			}
			if unit == ' ' || unit == '\n' || unit == '\r' {
				spaces++
			}
		}
		// A stray NUL in UTF-8 makes one such unit, not a tenth of them.
		if spaces > most && ascii > 1 && ascii*10 >= len(data)/2 {
			best, most = order, spaces
		}
	}
	return best
}

func (f *File) fromUTF16(data []byte, order binary.ByteOrder) ([]byte, bool) {
	text := make([]byte, 0, len(data))
	for len(data) >= 2 {
		r, size := rune(order.Uint16(data)), 2
		if utf16.IsSurrogate(r) {
			if len(data) < 4 {
				break
			}
			if r, size = utf16.DecodeRune(r, rune(order.Uint16(data[2:]))), 4; r == utf8.RuneError {
				break
			}
		}
		text, data = utf8.AppendRune(text, r), data[size:]
	}
	if len(data) > 0 {
		f.Errorf(lineAt(text, len(text)), "the file is UTF-16, but is damaged or cut off here; mend it, and %s", saveAsUTF8)
		return nil, false
	}
	return text, true
}

// invalidUTF8 finds the first byte that is not UTF-8, and reports whether the
// rest is good enough to show that the file was meant to be.
func invalidUTF8(data []byte) (first int, damaged bool) {
	first = -1
	good, bad := 0, 0
	for i := 0; i < len(data); {
		r, size := utf8.DecodeRune(data[i:])
		switch {
		case r == utf8.RuneError && size == 1:
			if bad++; first < 0 {
				first = i
			}
		case size >= 3: // CP949 often passes for the two-byte forms
			good++
		}
		i += size
	}
	return first, good > bad
}

// looksKorean reports whether valid CP949 consists mostly of everyday syllables
// and symbols. Western and Chinese encodings are often valid CP949 too, but
// read as rare syllables and Hanja.
func looksKorean(data []byte) bool {
	everyday, rare := 0, 0
	for i := 0; i+1 < len(data); i++ {
		if data[i] < utf8.RuneSelf {
			continue
		}
		if data[i] >= 0xA1 && data[i] <= 0xC8 && data[i+1] >= 0xA1 {
			everyday++
		} else {
			rare++
		}
		i++
	}
	return everyday >= 4*rare
}

// unixLines turns CRLF and CR into LF. CR CR LF, which is CRLF converted once
// too often, is one line end.
func unixLines(text []byte) []byte {
	if bytes.IndexByte(text, '\r') < 0 {
		return text
	}
	for _, end := range []string{"\r\r\n", "\r\n", "\r"} {
		text = bytes.ReplaceAll(text, []byte(end), []byte("\n"))
	}
	return text
}

func lineAt(data []byte, offset int) int {
	return 1 + bytes.Count(unixLines(data[:offset]), []byte("\n"))
}
