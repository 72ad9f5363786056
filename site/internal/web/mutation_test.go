package web

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"encoding/json"
	"maps"
	"math/rand/v2"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/boardbook/site/internal/browsertest"
)

var jsonValue = regexp.MustCompile(`"[^"]*"|\d+|\{[^{}]*\}|\[[^][]*\]`)

// mutants returns the text, and then copies of it with one or two faults: a
// changed byte, a lost or doubled stretch, or another JSON value in the place of one.
func mutants(text string) [][]byte {
	values := strings.Fields(`null true 0 1 2 -1 1.5 1e999 "" "1" "2" "a:b" "\ud800" "__proto__" "constructor" [] [null] ["x"] [2] {} {"version":1} {"toString":0}`)
	random := rand.New(rand.NewPCG(1, 2))
	all := [][]byte{[]byte(text)}
	for range 1500 {
		data := []byte(text)
		for range 1 + random.IntN(2) {
			from := random.IntN(len(data))
			to := min(len(data), from+1+random.IntN(12))
			switch kind, found := random.IntN(6), jsonValue.FindIndex(data[from:]); {
			case kind == 0:
				data[from] = byte(random.Uint32())
			case kind == 1:
				data = slices.Concat(data[:from], data[to:])
			case kind == 2 || found == nil:
				data = slices.Concat(data[:to], data[from:])
			default:
				data = slices.Concat(data[:from+found[0]], []byte(values[random.IntN(len(values))]), data[from+found[1]:])
			}
		}
		all = append(all, data)
	}
	return all
}

// An outcome is what a parser read, as JSON, or the label of its refusal.
type outcome struct{ Read, Refusal string }

// parseAll gives each input, as a Uint8Array, to a JavaScript function that
// returns a label or what it read. The function must not throw, must read the
// first input, and over all inputs must give just the named refusals.
func parseAll(t *testing.T, tab *browsertest.Tab, parse string, inputs [][]byte, refusals ...string) []outcome {
	t.Helper()
	outcomes := browsertest.Eval[[]outcome](tab, `Promise.all(`+toJSON(inputs)+`.map(async input => {
		const result = await (`+parse+`)(Uint8Array.from(atob(input), c => c.charCodeAt(0)));
		return typeof result === "string" ? {Refusal: result} : {Read: JSON.stringify(result)};
	}))`)
	if outcomes[0].Refusal != "" {
		t.Fatalf("the sound input is refused: %s", outcomes[0].Refusal)
	}
	var given []string
	for _, o := range outcomes {
		if o.Refusal != "" && !slices.Contains(given, o.Refusal) {
			given = append(given, o.Refusal)
		}
	}
	if slices.Sort(given); !slices.Equal(given, refusals) {
		t.Errorf("the refusals are %q, want %q", given, refusals)
	}
	return outcomes
}

// decoded returns what Go reads in JSON, or nil.
func decoded[T any](data []byte) (value T) {
	_ = json.Unmarshal(data, &value)
	return value
}

func TestAMutatedWorkFileIsRefusedOrReadAsWritten(t *testing.T) {
	inputs := mutants(`{"format":"boardbook-work","version":1,"book":"b","records":[` +
		`{"kind":"edit","lesson":"l","id":"c","value":{"version":1,"code":"내 답"}},` +
		`{"kind":"solved","lesson":"l","id":"d","value":{"version":1}}]}`)
	const parse = `bytes => (read => read.refusal ?? read)(readFile("b", bytes.buffer))`
	outcomes := parseAll(t, tabWith(t, "work/file", "readFile"), parse, inputs, "work.damaged", "work.foreign", "work.newer", "work.other-book")
	for i, o := range outcomes {
		if o.Refusal != "" {
			continue
		}
		file, records := decoded[map[string]any](inputs[i]), decoded[[]any]([]byte(o.Read))
		sound := file["format"] == "boardbook-work" && file["version"] == 1.0 && file["book"] == "b"
		for _, record := range records {
			fields, _ := record.(map[string]any)
			value, _ := fields["value"].(map[string]any)
			sound = sound && value["version"] == 1.0 && areStrings(fields["kind"], fields["lesson"], fields["id"])
		}
		if !sound || !reflect.DeepEqual(file["records"], records) {
			t.Errorf("%q is read as %s", inputs[i], o.Read)
		}
	}
}

func TestAMutatedLinkIsRefusedOrReadAsWritten(t *testing.T) {
	const sound = `{"version":1,"cell":"area","edits":{"size":"n := 9","area":"// 넓이"}}`
	pack := func(text []byte) []byte {
		var packed bytes.Buffer
		w := zlib.NewWriter(&packed)
		if _, err := w.Write(text); err != nil || w.Close() != nil {
			t.Fatal("cannot compress")
		}
		return base64.RawURLEncoding.AppendEncode(nil, packed.Bytes())
	}
	tab := tabWith(t, "share/link", "decode")
	const parse = `bytes => decode("#share=" + new TextDecoder().decode(bytes))`

	// Damage on the way never changes the code.
	damaged := mutants(string(pack([]byte(sound))))
	outcomes := parseAll(t, tab, parse, damaged, "share.damaged")
	for i, o := range outcomes {
		if o.Refusal == "" && o != outcomes[0] {
			t.Errorf("%q is read as %s", damaged[i], o.Read)
		}
	}

	texts := mutants(sound)
	var links [][]byte
	for _, text := range texts {
		links = append(links, pack(text))
	}
	for i, o := range parseAll(t, tab, parse, links, "share.damaged", "share.newer") {
		if o.Refusal != "" {
			continue
		}
		written, read := decoded[map[string]any](texts[i]), decoded[map[string]any]([]byte(o.Read))
		edits, _ := read["edits"].(map[string]any)
		whole := written["version"] == 1.0 && len(edits) > 0 && areStrings(read["cell"]) && areStrings(slices.Collect(maps.Values(edits))...)
		if !whole || read["cell"] != written["cell"] || !reflect.DeepEqual(read["edits"], written["edits"]) {
			t.Errorf("%q is read as %s", texts[i], o.Read)
		}
	}
}

func areStrings(values ...any) bool {
	return !slices.ContainsFunc(values, func(value any) bool {
		_, ok := value.(string)
		return !ok
	})
}
