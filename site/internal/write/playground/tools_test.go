package playground_test

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/boardbook/site/internal/browsertest"
	"example.com/boardbook/site/internal/run/toolchain"
)

func unpacked(t *testing.T, packed string) []byte {
	t.Helper()
	file, err := gzip.NewReader(strings.NewReader(packed))
	if err != nil {
		t.Fatal(err)
	}
	content, err := io.ReadAll(file)
	if err != nil {
		t.Fatal(err)
	}
	return content
}

// The shipped tools and archives, which have lost some of their parts, run in
// Node.js. The yardstick is Go's own tools, with its whole archives.
func TestTheShippedToolsBuildTheSameProgram(t *testing.T) {
	node, err := exec.LookPath("node")
	if err != nil && os.Getenv("CI") == "" {
		t.Skip("needs Node.js")
	}
	ws, err := toolchain.Open(t.Context(), toolchain.Config{Cache: userCache(t)})
	if err != nil {
		t.Fatal(err)
	}
	target := []string{"GOOS=js", "GOARCH=wasm", "GOEXPERIMENT=,"}
	run := func(cmd *exec.Cmd) []byte {
		t.Helper()
		cmd.Env = append(cmd.Env, target...)
		out, err := cmd.CombinedOutput()
		if err != nil {
			t.Fatalf("%v: %v\n%s", cmd.Args, err, out)
		}
		return out
	}

	files, _ := bundleOf(t, "", userCache(t))
	folder := map[string][]byte{
		"main.go": []byte(contentOf(t, "testdata/varied.go")),
		"compile": unpacked(t, files["compile"].Content),
		"link":    unpacked(t, files["link"].Content),
		"whole.cfg": run(ws.Command(t.Context(), "list", "-trimpath", "-export", "-deps", "-f",
			"{{if .Export}}packagefile {{.ImportPath}}={{.Export}}{{end}}", "encoding/json", "maps", "math/big")),
	}
	// As Go writes the linker, it has more jumps round a function's loop than calls.
	jumps, calls := bytes.Count(folder["link"], []byte("\x21\x00\x0c")), bytes.Count(folder["link"], []byte("\x41\x00\x10"))
	if jumps > calls/2 {
		t.Errorf("the linker has %d such jumps for %d calls; does this Go write its functions in another way?", jumps, calls)
	}
	for _, file := range files {
		if !strings.HasSuffix(file.Path, ".pack.gz") {
			continue
		}
		line, archives, _ := bytes.Cut(unpacked(t, file.Content), []byte("\n"))
		var index []struct {
			Path string
			Size int
		}
		if err := json.Unmarshal(line, &index); err != nil {
			t.Fatal(err)
		}
		for _, entry := range index {
			folder[entry.Path+".a"], archives = archives[:entry.Size], archives[entry.Size:]
			folder["shipped.cfg"] = fmt.Appendf(folder["shipped.cfg"], "packagefile %s=%[1]s.a\n", entry.Path)
		}
	}
	dir := browsertest.Write(t, folder)

	for _, step := range []struct {
		tool, makes string
		flags       []string
		input       string
	}{
		{"compile", ".a", []string{"-p=main", "-complete", "-pack", "-trimpath=" + dir}, "main.go"},
		{"link", ".wasm", []string{"-s", "-w"}, "whole.a"},
		{"link", ".wasm", []string{"-s", "-w"}, "main.a"}, // the linker's rehearsal
	} {
		args := func(kind string) []string {
			return slices.Concat(step.flags, []string{"-importcfg=" + kind + ".cfg", "-o=" + kind + step.makes, step.input})
		}
		whole := ws.Tool(t.Context(), step.tool, args("whole")...)
		whole.Dir, whole.Env = dir, nil
		run(whole)
		host := []string{"--stack-size=4096", filepath.Join(ws.Root, "lib", "wasm", "wasm_exec_node.js"), step.tool}
		shipped := exec.CommandContext(t.Context(), node, append(host, args("shipped")...)...)
		shipped.Dir = dir
		run(shipped)
		if contentOf(t, filepath.Join(dir, "shipped"+step.makes)) != contentOf(t, filepath.Join(dir, "whole"+step.makes)) {
			t.Errorf("the shipped %s makes another file than Go's", step.tool)
		}
	}
}
