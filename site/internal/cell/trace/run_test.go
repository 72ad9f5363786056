package trace

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"example.com/boardbook/site/internal/cell/output"
)

// An example is a txtar file under testdata: a Spec in lines of
// "name: value", then main.go, then what is expected of it.
type example struct {
	*txtar.Archive
	spec   Spec
	source string
}

func readExample(t testing.TB, path string) example {
	t.Helper()
	archive, err := txtar.ParseFile(path)
	if err != nil {
		t.Fatal(err)
	}
	e := example{Archive: archive, source: "//line t.cell:1\n" + string(archive.Files[0].Data)}
	for line := range strings.Lines(string(archive.Comment)) {
		switch name, value, _ := strings.Cut(strings.TrimSpace(line), ": "); name {
		case "trace":
			e.spec.Trace = strings.Split(value, ", ")
		case "watch":
			e.spec.Watch = value
		case "board":
			e.spec.Board = value
		case "focus":
			e.spec.Focus = value
		case "found":
			e.spec.Found = value
		case "steps":
			if err := json.Unmarshal([]byte(value), &e.spec.Steps); err != nil {
				t.Fatal(err)
			}
		}
	}
	return e
}

// execute compiles a program as if it stood in this folder, where it may import
// the probes, and runs it. A panic is left for the records to show.
func execute(t testing.TB, source string) []output.Record {
	t.Helper()
	dir := t.TempDir()
	here, _ := filepath.Abs("testdata")
	overlay, _ := json.Marshal(map[string]any{
		"Replace": map[string]string{filepath.Join(here, "main.go"): filepath.Join(dir, "main.go")},
	})
	for name, data := range map[string][]byte{"main.go": []byte(source), "overlay.json": overlay} {
		if err := os.WriteFile(filepath.Join(dir, name), data, 0o644); err != nil {
			t.Fatal(err)
		}
	}
	cmd := exec.Command("go", "run", "-overlay", filepath.Join(dir, "overlay.json"), "./testdata")
	cmd.Env = append(os.Environ(), output.MarkEnv+"=mark")
	var stderr strings.Builder
	cmd.Stderr = &stderr
	stdout, err := cmd.Output()
	if err != nil && !strings.HasPrefix(stderr.String(), "panic: ") {
		t.Fatalf("%v\n%s\n%s", err, &stderr, source)
	}
	return output.Decode(string(stdout), "mark")
}

func (e example) records(t testing.TB) []output.Record {
	t.Helper()
	source, err := Instrument(e.source, e.spec)
	if err != nil {
		t.Fatal(err)
	}
	return execute(t, source)
}

func asTyped(label string) string { return label }

var runs sync.Map // path → []output.Record

// recorded returns the records of an example, running it only once.
func recorded(t testing.TB, path string) []output.Record {
	t.Helper()
	records, ok := runs.Load(path)
	if !ok {
		records = readExample(t, path).records(t)
		runs.Store(path, records)
	}
	return records.([]output.Record)
}

func rendered(t testing.TB, records []output.Record) (r recording) {
	t.Helper()
	data, err := Render(records, asTyped)
	if err == nil {
		err = json.Unmarshal(data, &r)
	}
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func printed(records []output.Record) (text string) {
	for _, record := range records {
		text += record.Text
	}
	return text
}
