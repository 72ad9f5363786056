package archive

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"testing"
)

func TestZip(t *testing.T) {
	solver := bytes.Repeat([]byte("package solver\n"), 100)
	files := map[string][]byte{"solver/a.go": solver, "twin.go": solver, "셀/main.go": []byte("package main"), "empty": nil}
	var used Packer
	if _, err := used.Zip("other", map[string][]byte{"solver/a.go": solver, "셀/main.go": []byte("package old")}); err != nil {
		t.Fatal(err)
	}
	data, err := used.Zip("퀸", files)
	if err != nil {
		t.Fatal(err)
	}
	if fresh, _ := new(Packer).Zip("퀸", files); !bytes.Equal(data, fresh) {
		t.Error("the bytes depend on what was packed before")
	}

	r, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		t.Fatal(err)
	}
	if first := r.File[0]; len(r.File) != len(files) || len(data) > len(solver) || first.NonUTF8 || first.Modified.Year() != 2000 {
		t.Errorf("%d files in %d bytes; the first is %+v", len(r.File), len(data), first.FileHeader)
	}
	for name, want := range files {
		if got, err := fs.ReadFile(r, "퀸/"+name); err != nil || !bytes.Equal(got, want) {
			t.Errorf("%s: got %q, %v", name, got, err)
		}
	}
}
