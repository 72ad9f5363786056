package fence_test

import (
	"io/fs"
	"testing"

	"example.com/boardbook/site/internal/read/fence"
)

func TestInput(t *testing.T) {
	for info, want := range map[string]string{
		`text {input="a"}`: "a", `text{input=a}`: "a", `{input="#a"}`: "a", `input=a`: "a", `csv input='a'`: "a",
		`text`: "", `input`: "", `sh title="cat input=a"`: "", `html {1,3}`: "",
	} {
		if got, ok, err := fence.Input(info); got != want || ok != (want != "") || err != nil {
			t.Errorf("%s: got %q, %v, %v; want %q", info, got, ok, err, want)
		}
	}
}

func FuzzInputAndFiles(f *testing.F) {
	for _, seed := range []string{`text {input="a"}`, `{files="a.csv, b/../c,./d"}`, `{files="../a"}`, `{#a mode=run}`} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if cell, ok, err := fence.Input(text); ok && (cell == "") == (err == nil) {
			t.Errorf("an input has the cell %q and the error %v", cell, err)
		}
		cell, _ := fence.Parse(text)
		for _, file := range cell.Files {
			if need, _ := fence.Needs(text); !fs.ValidPath(file.Name) || need != fence.NeedsRun {
				t.Errorf("the file %q is accepted, with the need %d", file.Name, need)
			}
		}
	})
}
