package output

import (
	"bytes"
	"encoding/json"
	"strings"
	"unicode/utf8"
)

// A Decoder splits a program's output into records as it arrives.
type Decoder struct {
	start   []byte // what a record begins with
	pending []byte // an unfinished record, mark or character
}

// NewDecoder returns a decoder for a program that was given mark in [MarkEnv].
func NewDecoder(mark string) *Decoder {
	return &Decoder{start: []byte("\x1e" + mark)}
}

// Feed takes the next bytes of output and returns the records they complete.
func (d *Decoder) Feed(data []byte) []Record {
	rest := append(d.pending, data...)
	var records []Record
	for {
		at := bytes.Index(rest, d.start)
		if at < 0 {
			at = d.settled(rest)
			d.pending = bytes.Clone(rest[at:])
			return appendText(records, rest[:at])
		}
		records = appendText(records, rest[:at])
		line, after, whole := bytes.Cut(rest[at+len(d.start):], []byte("\n"))
		if !whole {
			d.pending = rest[at:]
			return records
		}
		if kind, data, _ := bytes.Cut(line, []byte(" ")); json.Valid(data) {
			records = append(records, Record{Kind: Kind(kind), Data: bytes.Clone(data)})
		}
		rest = after
	}
}

// Close returns the text that Feed held back. A record cut short is dropped.
func (d *Decoder) Close() []Record {
	rest := d.pending
	d.pending = nil
	if bytes.HasPrefix(rest, d.start) {
		return nil
	}
	return appendText(nil, rest)
}

// settled returns how much of text is certain to be neither the beginning of
// a record nor part of an unfinished character.
func (d *Decoder) settled(text []byte) int {
	if at := bytes.LastIndexByte(text, d.start[0]); at >= 0 && bytes.HasPrefix(d.start, text[at:]) {
		return at
	}
	for at := len(text) - 1; at >= 0 && at > len(text)-utf8.UTFMax; at-- {
		if utf8.RuneStart(text[at]) && !utf8.FullRune(text[at:]) {
			return at
		}
	}
	return len(text)
}

func appendText(records []Record, text []byte) []Record {
	if len(text) == 0 {
		return records
	}
	return Append(records, Record{Kind: KindText, Text: strings.ToValidUTF8(string(text), "\uFFFD")})
}

// Append is like the built-in append, but joins neighbouring text records.
func Append(records []Record, more ...Record) []Record {
	for _, record := range more {
		if last := len(records) - 1; last >= 0 && record.Kind == KindText && records[last].Kind == KindText {
			records[last].Text += record.Text
		} else {
			records = append(records, record)
		}
	}
	return records
}
