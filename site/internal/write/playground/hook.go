package playground

import (
	"bytes"
	_ "embed"
	"os"
	"path/filepath"
)

//go:embed hook/hook.go
var hookSource string

// A hook lets programs recurse deeper than the browser's stack allows; see
// hook/hook.go. The zero hook does nothing.
type hook struct {
	Flag   string `json:"flag"`   // for the compiler, in every package outside the standard library
	Source string `json:"source"` // a file to add to package main
}

// findHook returns the hook, if the Go in goroot has the internals it needs.
func findHook(goroot string) (hook, bool) {
	needs := map[string]string{
		"src/runtime/debug.go":                   "//go:linkname mayMoreStackPreempt",
		"src/cmd/compile/internal/base/debug.go": "MayMoreStack ",
	}
	for file, text := range needs {
		source, err := os.ReadFile(filepath.Join(goroot, filepath.FromSlash(file)))
		if err != nil || !bytes.Contains(source, []byte(text)) {
			return hook{}, false
		}
	}
	return hook{Flag: "-d=maymorestack=main.boardbookStackHook", Source: hookSource}, true
}
