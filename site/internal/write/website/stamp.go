package website

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io"
	"maps"
	"path"
	"slices"

	"example.com/boardbook/site/internal/parallel"
	"example.com/boardbook/site/internal/stream"
	"example.com/boardbook/site/internal/web"
)

// The files that keep their addresses from one edition to the next.
// web/offline/copy.ts names the last two.
const (
	earlyPath   = "assets/early.js"
	listingPath = "offline.json"
	workerPath  = "offline.js"
)

// A listing names every file that a copy saved for offline must hold.
type listing struct {
	Version int          `json:"version"`
	Files   []listedFile `json:"files"`
}

type listedFile struct {
	Path    string `json:"path"`
	Size    int    `json:"size"`
	Sum     string `json:"sum"`               // SHA-256
	Trailer string `json:"trailer,omitempty"` // gzip's checksum and length, for a host that unpacks the file
}

// Stamp makes the site last rendered ready to be published, once files and streams
// hold all of it. It ties each page to its playground, lets it tell when it has been
// replaced, and adds what "Save for offline" needs. A preview has none of this.
//
// A page's stamp is a hash of that page alone, so one that has not changed
// keeps its bytes. Stamp replaces entries of files, and changes no contents.
func (r *Renderer) Stamp(files map[string][]byte, streams stream.Files) {
	size := 0
	for _, content := range files {
		size += len(content)
	}
	for _, file := range streams {
		size += int(file.Size)
	}
	const step = 100_000 // the home page says tenths of a megabyte
	size = max((size+step/2)/step, 1) * step

	playground := r.site.Playground
	if manifest, ok := files[playground]; ok {
		delete(files, playground)
		playground = web.Hashed(playground, manifest)
		files[playground] = manifest
	}
	names := slices.Collect(maps.Keys(r.framed))
	pages := make([][]byte, len(names))
	_ = parallel.Each(context.Background(), names, func(_ context.Context, i int, name string) error {
		page := r.framed[name]
		c := page.config
		if c.Playground = playground; name == c.Lang+"/index.html" {
			c.Size = size
		}
		c.Stamp = digest(page.html, toJSON(c))[:12]
		pages[i] = slices.Concat(page.html[:page.from], toJSON(c), page.html[page.to:])
		return nil
	})
	for i, name := range names {
		files[name] = pages[i]
	}
	files[listingPath] = toJSON(list(files, streams))
	files[workerPath] = r.site.assets[r.site.theme.Scripts["offline-worker"]]
}

func list(files map[string][]byte, streams stream.Files) listing {
	all := stream.Files{}
	for name, content := range files {
		all[name] = stream.Of(content)
	}
	delete(all, "404.html") // it is the host's to show, and some do not serve it by name
	maps.Copy(all, streams)

	l := listing{Version: 1, Files: make([]listedFile, len(all))}
	_ = parallel.Each(context.Background(), slices.Sorted(maps.Keys(all)), func(_ context.Context, i int, name string) error {
		file := all[name]
		l.Files[i] = listedFile{Path: name, Size: int(file.Size), Sum: fmt.Sprintf("%x", file.Sum())}
		if path.Ext(name) == ".gz" {
			l.Files[i].Trailer = trailer(file)
		}
		return nil
	})
	return l
}

// trailer returns the last bytes of a file. If it cannot be read, publishing it fails.
func trailer(file *stream.File) string {
	r := file.Open()
	defer r.Close()
	_, _ = r.Seek(max(file.Size-8, 0), io.SeekStart)
	end, _ := io.ReadAll(r)
	return hex.EncodeToString(end)
}

func digest(pieces ...[]byte) string {
	sum := sha256.New()
	for _, piece := range pieces {
		sum.Write(piece)
	}
	return hex.EncodeToString(sum.Sum(nil))
}
