package playground_test

import (
	"archive/zip"
	"bytes"
	"encoding/base64"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"example.com/boardbook/site/internal/browsertest"
	"example.com/boardbook/site/internal/browsertest/booktest"
)

// download presses a cell's button, and returns the name and the content of the file that it saves.
func download(t testing.TB, r reader, cell string) (name string, content []byte) {
	t.Helper()
	r.Exec(`window.saved = null; onclick = e => {
		if (!e.target.download) return;
		e.preventDefault();
		const file = new FileReader();
		file.onload = () => { window.saved = [e.target.download, file.result.split(",")[1]] };
		fetch(e.target.href).then(r => r.blob()).then(blob => file.readAsDataURL(blob));
	};0`)
	r.Act(cell, "download")
	r.Wait("window.saved")
	saved := browsertest.Eval[[]string](r.Tab, "saved")
	content, err := base64.StdEncoding.DecodeString(saved[1])
	if err != nil {
		t.Fatal(err)
	}
	return saved[0], content
}

// runOffline returns what "go run" prints.
func runOffline(t *testing.T, dir, program string) string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), "go", "run", program)
	cmd.Dir, cmd.Env = dir, append(os.Environ(), "GOPROXY=off", "GOWORK=off", "GOFLAGS=-trimpath")
	printed, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%v\n%s", err, printed)
	}
	return strings.TrimSpace(string(printed))
}

func TestADownloadIsACompleteProgram(t *testing.T) {
	r := booktest.Open(t, fixtureBook, "en/cells.html")
	r.Edit("size", "func size() int { return 9 }")

	r.Step("one file, on the standard library alone", func(t *testing.T, r reader) {
		name, content := download(t, r, "area")
		equal(t, "the file's name", name, "area.go")
		dir := t.TempDir()
		if err := os.WriteFile(filepath.Join(dir, name), content, 0o666); err != nil {
			t.Fatal(err)
		}
		equal(t, "its output", runOffline(t, dir, name), "area 81")
	})

	r.Step("a module, with the solver and the book's own packages", func(t *testing.T, r reader) {
		r.Edit("own", "import \"example.org/fixture/tally\"\n\nfmt.Println(tally.Sum(size()))\nshow.Board(board.Queens(1, []int{0}))")
		name, content := download(t, r, "own")
		equal(t, "the file's name", name, "own.zip")
		r.Await("own", " .run-status", "go run .")
		archive, err := zip.NewReader(bytes.NewReader(content), int64(len(content)))
		if err != nil {
			t.Fatal(err)
		}
		dir := t.TempDir()
		if err := os.CopyFS(dir, archive); err != nil {
			t.Fatal(err)
		}
		contains(t, runOffline(t, filepath.Join(dir, "own"), "."), "45\n", "Q")
	})

	r.Step("the code at least, when the packages cannot be fetched", func(t *testing.T, r reader) {
		r.Host.Intercept("", func(w http.ResponseWriter, _ string) { _, _ = w.Write([]byte("a captive portal")) })
		name, content := download(t, r, "own")
		equal(t, "the file's name", name, "own.go")
		contains(t, string(content), "tally.Sum(size())")
		r.Await("own", " .run-status", "could not be fetched")
	})

	r.Step("the bare code, when it makes no program", func(t *testing.T, r reader) {
		const code = "func main() {}\n\nprintln(1)"
		r.Edit("area", code)
		_, content := download(t, r, "area")
		equal(t, "the file", string(content), code+"\n")
	})
}
