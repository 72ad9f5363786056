package layout

import (
	"cmp"
	_ "embed"
	"encoding/json"
	"fmt"
	"io/fs"
	"strings"

	"example.com/boardbook/site/internal/cell/link"
	"example.com/boardbook/site/internal/cell/notebook"
)

//go:embed judge/main_test.go.txt
var judge []byte

// verdictsFile holds the wording of the verdicts, in an exercise's folder.
const verdictsFile = "testdata/verdicts.json"

// verdicts words what the test of an exercise may have to say.
func verdicts(labels map[string]string) []byte {
	said := map[string]string{}
	for _, key := range []string{"exercise.mismatch", "exercise.unfinished", "exercise.state", "exercise.too-slow", "output.output-limit"} {
		said[key] = cmp.Or(labels[key], key)
	}
	data, _ := json.MarshalIndent(said, "", "\t") // of strings
	return data
}

// folderFiles returns the files of one cell's or exercise's folder.
func folderFiles(nb *notebook.Notebook, cell notebook.Cell) (Files, error) {
	if cell.Mode != notebook.Exercise {
		source, failure := nb.Standalone(cell.ID)
		if failure != nil {
			source = cell.Code // for the compiler to refuse, as the lesson expects
		}
		return Files{"main.go": []byte(source)}, nil
	}
	source, failure := nb.CheckFiles(cell.ID)
	if failure != nil {
		return nil, fmt.Errorf("%s:%d: %s", cell.File, cell.Line, failure.Places[0].Text)
	}
	terms, err := json.MarshalIndent(struct {
		link.Terms
		Input   string
		Seconds int
	}{source.Terms, source.Input, int(max(cell.Timeout, 3*notebook.DefaultTimeout).Seconds())}, "", "\t")
	files := Files{
		"main.go": []byte(source.Answer), "main_test.go": judge,
		"testdata/check.go": []byte(source.Check), "testdata/check.json": terms, verdictsFile: verdicts(nil),
	}
	// The test has package link for its own files. Nothing embedded can fail to be read.
	entries, _ := link.Source.ReadDir(".")
	for _, entry := range entries {
		data, _ := fs.ReadFile(link.Source, entry.Name())
		_, code, _ := strings.Cut(string(data), "package link\n")
		files["main_"+strings.TrimSuffix(entry.Name(), ".go")+"_test.go"] = []byte("package main_test\n" + code)
	}
	return files, err
}
