package website

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io"
	"path"
	"slices"
	"strings"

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
	for name, page := range r.framed {
		c := page.config
		if c.Playground = playground; name == c.Lang+"/index.html" {
			c.Size = size
		}
		c.Stamp = digest(slices.Concat(page.html, toJSON(c)))[:12]
		files[name] = slices.Concat(page.html[:page.from], toJSON(c), page.html[page.to:])
	}
	files[listingPath] = toJSON(list(files, streams))
	files[workerPath] = r.site.assets[r.site.theme.Scripts["offline-worker"]]
}

func list(files map[string][]byte, streams stream.Files) listing {
	l := listing{Version: 1}
	for name, content := range files {
		if name == "404.html" {
			continue // it is the host's to show, and some do not serve it by name
		}
		file := listedFile{Path: name, Size: len(content), Sum: digest(content)}
		if path.Ext(name) == ".gz" {
			file.Trailer = hex.EncodeToString(content[max(len(content)-8, 0):])
		}
		l.Files = append(l.Files, file)
	}
	for name, file := range streams {
		listed := listedFile{Path: name, Size: int(file.Size), Sum: fmt.Sprintf("%x", file.Sum())}
		if path.Ext(name) == ".gz" {
			listed.Trailer = trailer(file)
		}
		l.Files = append(l.Files, listed)
	}
	slices.SortFunc(l.Files, func(a, b listedFile) int { return strings.Compare(a.Path, b.Path) })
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

func digest(content []byte) string {
	sum := sha256.Sum256(content)
	return hex.EncodeToString(sum[:])
}
