package playground_test

import (
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"example.com/boardbook/site/internal/browsertest/booktest"
)

// Package module judges many more answers to this lesson. This one needs its types split, in WebAssembly.
func TestTheReadersMethodIsNotTheChecks(t *testing.T) {
	archive, err := txtar.ParseFile("../module/testdata/names.txtar")
	if err != nil {
		t.Fatal(err)
	}
	r := booktest.Open(t, string(txtar.Format(&txtar.Archive{Files: archive.Files[:2]})), "en/names.html")
	r.Edit("double", string(archive.Files[2].Data))
	equal(t, "the check's output", r.Check("double"), "")
	r.Wait(`document.querySelector("#exercise-double.solved")`)
}
