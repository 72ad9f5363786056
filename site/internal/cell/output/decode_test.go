package output

import (
	"encoding/json"
	"reflect"
	"testing"
)

func TestDecoderGivesTheSameRecordsWhereverTheStreamIsCut(t *testing.T) {
	const stream = "퀸 \x1eOTHERfigure {}\n\x1eMARKfigure {\"n\":\"비숍\"}\n\x1eMARKvalue 1\nend\xff\x1eMA"
	want := []Record{
		{Kind: KindText, Text: "퀸 \x1eOTHERfigure {}\n"},
		{Kind: KindFigure, Data: json.RawMessage(`{"n":"비숍"}`)},
		{Kind: KindValue, Data: json.RawMessage(`1`)},
		{Kind: KindText, Text: "end\uFFFD\x1eMA"},
	}
	for size := 1; size <= len(stream); size++ {
		d := NewDecoder("MARK")
		var got []Record
		for at := 0; at < len(stream); at += size {
			got = Append(got, d.Feed([]byte(stream[at:min(at+size, len(stream))]))...)
		}
		if got = Append(got, d.Close()...); !reflect.DeepEqual(got, want) {
			t.Fatalf("in pieces of %d bytes: got %q, want %q", size, got, want)
		}
	}
}

func TestDecoderDropsARecordCutShort(t *testing.T) {
	d := NewDecoder("MARK")
	got := Append(d.Feed([]byte("text\x1eMARKfigure {\"n\":")), d.Close()...)
	if want := []Record{{Kind: KindText, Text: "text"}}; !reflect.DeepEqual(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
