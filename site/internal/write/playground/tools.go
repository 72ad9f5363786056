package playground

import (
	"context"
	"os"
	"path/filepath"
	"slices"

	"example.com/boardbook/site/internal/run/cache"
	"example.com/boardbook/site/internal/run/toolchain"
)

// tool is the part that holds the command pkg, compiled to WebAssembly.
func (b *builder) tool(name, pkg string, inputs ...string) part {
	return part{name: name, ext: ".wasm.gz", inputs: inputs, content: func(ctx context.Context) ([]byte, error) {
		dir, err := cache.Scratch(b.cacheDir)
		if err != nil {
			return nil, err
		}
		defer os.RemoveAll(dir)
		wasm := filepath.Join(dir, name)
		cmd := b.ws.Command(ctx, "build", "-trimpath", "-pgo=off", "-ldflags=-w", "-o", wasm, pkg)
		// The helper must render as this binary does, whatever the book has
		// done to its copy of the solver.
		cmd.Dir = b.ws.Embedded
		cmd.Env = slices.Concat(cmd.Env, []string{"GOWORK=off"}, forBrowser(b.smallerTools()))
		if _, err := toolchain.Output(ctx, cmd); err != nil {
			return nil, err
		}
		linked, err := os.ReadFile(wasm)
		if err != nil {
			return nil, err
		}
		return slim(linked)
	}}
}

// smallerTools returns the GOEXPERIMENT for the tools. They write little JSON,
// and the older encoder, while Go has it, is a quarter of a megabyte less in each.
func (b *builder) smallerTools() string {
	if _, err := os.Stat(filepath.Join(b.ws.Root, "src", "internal", "goexperiment", "exp_jsonv2_off.go")); err != nil {
		return ""
	}
	return "nojsonv2"
}

// forBrowser returns the environment that makes the browser a go command's
// target. The author's settings must not reach the code, since the tools in the
// browser run without them. An empty value would leave in force what
// "go env -w" has set; a comma is an empty list.
func forBrowser(experiments string) []string {
	return []string{"GOOS=js", "GOARCH=wasm", "GOWASM=,", "GOEXPERIMENT=," + experiments, "GOFIPS140=off"}
}
