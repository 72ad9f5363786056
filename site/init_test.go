package site

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"example.com/boardbook/site/internal/read/lesson"
	"example.com/boardbook/site/internal/run/toolchain"
)

const workflowFile = ".github/workflows/pages.yml"

func initIn(t *testing.T, create func(string) error) string {
	t.Helper()
	dir := filepath.Join(t.TempDir(), "book")
	if err := create(dir); err != nil {
		t.Fatal(err)
	}
	return dir
}

func TestEachNewBookHasItsOwnID(t *testing.T) {
	seen := map[string]bool{"boardbook": true}
	for _, create := range []func(string) error{Init, Init, InitBlank, InitBlank} {
		book, _ := lesson.Load(os.DirFS(initIn(t, create)))
		if seen[book.ID] {
			t.Errorf("the id %q is another book's", book.ID)
		}
		seen[book.ID] = true
	}
}

func TestABlankBookPassesItsCheck(t *testing.T) {
	report, err := Check(t.Context(), Config{Book: initIn(t, InitBlank), NoPlayground: true})
	if err != nil || report.Pages != 1 {
		t.Errorf("%d pages: %v", report.Pages, err)
	}
}

func TestABlankBooksCheckGivesItsReason(t *testing.T) {
	book := initIn(t, InitBlank)
	name := filepath.Join(book, lesson.Dir, "01-first", "en.md")
	wrong := strings.Replace(textOf(t, name), "return 2 * n", "return 3 * n", 1)
	if err := os.WriteFile(name, []byte(wrong), 0o666); err != nil {
		t.Fatal(err)
	}
	const want = "double(-50) is -150, but should be -100."
	if _, err := Check(t.Context(), Config{Book: book}); err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want %q", err, want)
	}
}

func TestInitKeepsWhatIsThere(t *testing.T) {
	dir := initIn(t, InitBlank)
	own := []string{workflowFile, ".gitignore", "go.mod"}
	for _, name := range own {
		if err := os.WriteFile(filepath.Join(dir, name), []byte("mine"), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	if err := InitBlank(dir); err == nil {
		t.Error("a book was made over another")
	}
	if err := os.RemoveAll(filepath.Join(dir, lesson.Dir)); err != nil {
		t.Fatal(err)
	}
	if err := InitBlank(dir); err != nil {
		t.Fatal(err)
	}
	for _, name := range own {
		if data, _ := os.ReadFile(filepath.Join(dir, name)); string(data) != "mine" {
			t.Errorf("%s now holds %q", name, data)
		}
	}
}

func TestPagesWorkflow(t *testing.T) {
	if want := `go-version: "` + strings.TrimSuffix(toolchain.GoVersion, ".0") + `"`; !strings.Contains(string(pagesWorkflow), want) {
		t.Errorf("the workflow lacks %s", want)
	}
	if _, err := exec.LookPath("actionlint"); err != nil && os.Getenv("CI") == "" {
		t.Skip("actionlint is not installed")
	}
	for _, create := range []func(string) error{Init, InitBlank} {
		if out, err := exec.CommandContext(t.Context(), "actionlint", filepath.Join(initIn(t, create), workflowFile)).CombinedOutput(); err != nil {
			t.Errorf("actionlint: %v\n%s", err, out)
		}
	}
}
