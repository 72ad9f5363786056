package output

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"
)

func TestDecodeShowsNoPartOfARecordWhereverTheStreamIsCut(t *testing.T) {
	const stream = "퀸 \x1eOTHERfigure {}\n\x1eMARKfigure {\"n\":\"비숍\"}\n\x1eMARKvalue 1\nend\xff\x1eMA"
	want := []Record{
		{Kind: KindText, Text: "퀸 \x1eOTHERfigure {}\n"},
		{Kind: KindFigure, Data: json.RawMessage(`{"n":"비숍"}`)},
		{Kind: KindValue, Data: json.RawMessage(`1`)},
		{Kind: KindText, Text: "end\uFFFD\x1eMA"},
	}
	if got := Decode(stream, "MARK"); !reflect.DeepEqual(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	for at := range stream {
		got := DecodeSoFar(stream[:at], "MARK")
		if len(got) > len(want) || (at > 0 && len(got) == 0) {
			t.Fatalf("after %d bytes: got %q", at, got)
		}
		for i, record := range got {
			if record.Kind != want[i].Kind || string(record.Data) != string(want[i].Data) ||
				!strings.HasPrefix(want[i].Text, record.Text) || strings.Contains(record.Text, "\x1eM") {
				t.Fatalf("after %d bytes: got %q, want the start of %q", at, got, want)
			}
		}
	}
}

func TestDecodeDropsARecordDamagedOrCutShort(t *testing.T) {
	got := Decode("te\x1eMARKfigure {\nxt\x1eMARKfigure {\"n\":", "MARK")
	if want := []Record{{Kind: KindText, Text: "text"}}; !reflect.DeepEqual(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
