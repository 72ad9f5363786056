package output

import (
	"encoding/json"
	"strings"
)

const separator = "\x1e"

// Decode splits into records the output of a program that was given mark in
// [MarkEnv]. A record that is damaged or cut short is dropped.
func Decode(printed, mark string) []Record {
	var records []Record
	for printed != "" {
		text, rest, _ := strings.Cut(printed, separator+mark)
		text = strings.ToValidUTF8(text, "\uFFFD")
		if last := len(records) - 1; last >= 0 && records[last].Kind == KindText {
			records[last].Text += text
		} else if text != "" {
			records = append(records, Record{Kind: KindText, Text: text})
		}
		line, after, whole := strings.Cut(rest, "\n")
		if kind, data, _ := strings.Cut(line, " "); whole && json.Valid([]byte(data)) {
			records = append(records, Record{Kind: Kind(kind), Data: []byte(data)})
		}
		printed = after
	}
	return records
}

// DecodeSoFar is [Decode] for a program that is still running. It holds back
// what may be the beginning of a record.
func DecodeSoFar(printed, mark string) []Record {
	if at := strings.LastIndex(printed, separator); at >= 0 && strings.HasPrefix(separator+mark, printed[at:]) {
		printed = printed[:at]
	}
	return Decode(printed, mark)
}
