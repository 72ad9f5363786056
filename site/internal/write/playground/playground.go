// Package playground builds the files with which a reader's browser compiles
// and runs cells: Go's own compiler and linker as WebAssembly, the archives of
// the packages that cells may import, and the helper that assembles cells and
// renders their output.
package playground

import (
	"compress/gzip"
	"context"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path"
	"path/filepath"

	"example.com/boardbook/site/internal/parallel"
	"example.com/boardbook/site/internal/run/toolchain"
)

// ManifestPath is where a site keeps the list of the playground's files. It is
// fixed, so that pages can be written before the files are ready.
const ManifestPath = "playground/manifest.json"

// LicencesPath is where a site keeps the licences of what the playground ships.
const LicencesPath = "playground/LICENSES.txt"

// hostLimit is the size of the largest file that common static hosts accept.
const hostLimit = 25 << 20

// gzipLevel is where higher levels begin to cost seconds and save next to nothing.
const gzipLevel = 8

// recipes is in the key of every cached part. Change it with the way in which one is made.
const recipes = "3"

// A File is one file of the site.
type File struct {
	Path   string // in the site, with forward slashes
	Source string // on disk, in the cache
	Size   int64
}

// A Bundle is the playground of one book.
type Bundle struct {
	Files    []File   // the manifest is last, and is best published last
	Warnings []string // what readers will not be able to do
}

// A manifest tells the browser what to fetch; web/playground/manifest.ts reads it.
type manifest struct {
	Go       string     `json:"go"`
	Runtime  download   `json:"runtime"`
	Helper   download   `json:"helper"`
	Compile  download   `json:"compile"`
	Link     download   `json:"link"`
	Archives []download `json:"archives"`
	Hook     hook       `json:"hook"`
	// First lists, by their places in Archives, those that every program needs, the runtime's first.
	First []int `json:"first"`
	// Imports lists, for each package that can be imported, those that it may add.
	Imports map[string][]int `json:"imports"`
}

// A download is a gzipped file beside the manifest.
type download struct {
	Name     string `json:"name"`
	Size     int64  `json:"size"`
	Unpacked int64  `json:"unpacked"`
}

// A part is the recipe for one download.
type part struct {
	name, ext string
	inputs    []string // all that its content depends on, besides the Go version
	write     func(context.Context, io.Writer) error
}

type builder struct {
	ws    *toolchain.Workspace
	store store
	hook  hook
}

// Build returns the playground for a book whose cells import the given
// packages. It makes only the files that cacheDir does not hold yet, and any
// number of builds may share that folder. With one Go version, the same
// packages give the same bytes.
func Build(ctx context.Context, ws *toolchain.Workspace, cacheDir string, imports []string) (Bundle, error) {
	bundle, err := build(ctx, ws, cacheDir, imports)
	if err != nil && ctx.Err() == nil {
		err = fmt.Errorf("cannot prepare the Go toolchain for the browser (--no-playground builds without it): %w", err)
	}
	return bundle, err
}

func build(ctx context.Context, ws *toolchain.Workspace, cacheDir string, imports []string) (Bundle, error) {
	dir, err := filepath.Abs(filepath.Join(cacheDir, "playground-v1"))
	if err != nil {
		return Bundle{}, err
	}
	if info, err := os.Stat(dir); err == nil && !info.IsDir() {
		_ = os.Remove(dir) // the cache is damaged; if this fails, so does the next step
	}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return Bundle{}, err
	}
	hook, hooked := findHook(ws.Root)
	b := &builder{ws: ws, store: store{dir}, hook: hook}

	pkgs, warnings, err := b.compilePackages(ctx, imports)
	if err != nil {
		return Bundle{}, err
	}
	if !hooked {
		warnings = append(warnings, fmt.Sprintf(
			"with %s, cells in the browser can recurse only a few thousand calls deep; Go 1.26 has no such limit", ws.Version))
	}
	bundle := Bundle{Warnings: warnings}

	packs, needs := split(shipped(pkgs, imports))
	parts := b.parts(packs)
	entries, err := b.makeAll(ctx, parts)
	if err != nil {
		return Bundle{}, err
	}
	downloads := make([]download, len(parts))
	for i, p := range parts {
		unpacked, err := unpackedSize(entries[i])
		if err != nil {
			return Bundle{}, err
		}
		downloads[i] = download{Name: p.name + "-" + entries[i].hash + p.ext, Size: entries[i].size, Unpacked: unpacked}
		bundle.add(downloads[i].Name, entries[i])
	}

	licenceText, err := licences(ws.Root, ws.Version, pkgs)
	if err != nil {
		return Bundle{}, err
	}
	var first []int
	for place := range foundations {
		first = append(first, place)
	}
	manifestText, err := json.Marshal(manifest{
		Go: ws.Version, Hook: hook, First: append(first, needs[everyCell]...), Imports: needs,
		Runtime: downloads[0], Helper: downloads[1], Compile: downloads[2], Link: downloads[3], Archives: downloads[4:],
	})
	if err != nil {
		return Bundle{}, err
	}
	for _, file := range []struct {
		name    string
		content []byte
	}{{path.Base(LicencesPath), licenceText}, {path.Base(ManifestPath), manifestText}} {
		stored, err := b.store.put(file.content)
		if err != nil {
			return Bundle{}, err
		}
		bundle.add(file.name, stored)
	}
	b.store.prune()
	return bundle, nil
}

func (b *Bundle) add(name string, e entry) {
	file := File{Path: path.Join(path.Dir(ManifestPath), name), Source: e.path, Size: e.size}
	b.Files = append(b.Files, file)
	if file.Size > hostLimit {
		b.Warnings = append(b.Warnings, fmt.Sprintf(
			"%s has %d MiB, more than many hosts accept; import fewer packages in cells", file.Path, file.Size>>20))
	}
}

// parts lists the downloads in the order of the manifest's fields.
func (b *builder) parts(packs []pack) []part {
	parts := []part{
		{name: "wasm_exec", ext: ".js.gz", write: func(_ context.Context, w io.Writer) error {
			return copyFile(w, filepath.Join(b.ws.Root, "lib", "wasm", "wasm_exec.js"))
		}},
		// The folder of the embedded module is named after its content.
		b.tool("helper", module+"/site/internal/write/playground/helper/wasm", filepath.Base(b.ws.Embedded)),
		b.tool("compile", "cmd/compile"),
		b.tool("link", "cmd/link"),
	}
	for _, k := range packs {
		parts = append(parts, k.part())
	}
	return parts
}

// makeAll finds or makes each part, gzipped, in the store.
func (b *builder) makeAll(ctx context.Context, parts []part) ([]entry, error) {
	entries := make([]entry, len(parts))
	return entries, parallel.Each(ctx, parts, func(ctx context.Context, i int, p part) (err error) {
		key := digest(recipes, p.name, b.ws.Version, digest(p.inputs...))
		entries[i], err = b.store.get(ctx, key, func(w io.Writer) error {
			packer, _ := gzip.NewWriterLevel(w, gzipLevel) // the level is valid
			if err := p.write(ctx, cancellable{ctx, packer}); err != nil {
				return err
			}
			return packer.Close()
		})
		return err
	})
}

// A cancellable writer fails once its context is done, so that Ctrl-C need not
// wait until the compiler has been packed.
type cancellable struct {
	ctx context.Context
	w   io.Writer
}

func (c cancellable) Write(p []byte) (int, error) {
	if err := c.ctx.Err(); err != nil {
		return 0, err
	}
	return c.w.Write(p)
}

// unpackedSize reads the size with which a gzip file ends.
func unpackedSize(e entry) (int64, error) {
	file, err := os.Open(e.path)
	if err != nil {
		return 0, err
	}
	defer file.Close()
	var size [4]byte
	_, err = file.ReadAt(size[:], e.size-4)
	return int64(binary.LittleEndian.Uint32(size[:])), err
}
