package web

import (
	"bytes"
	"crypto/sha256"
	_ "embed"
	"encoding/gob"
	"fmt"
	"io/fs"
	"runtime/debug"
)

// Restore takes the assets from what [Part.Save] gave an earlier process with the
// same [Part.Key], which is far quicker than bundling. If saved gives none, it
// bundles. Only the first call of Restore or [Part.Bundle] does anything.
func (p *Part) Restore(saved func() []byte) {
	p.once.Do(func() {
		if gob.NewDecoder(bytes.NewReader(saved())).Decode(&p.assets) != nil {
			p.assets, p.err = p.bundle(files)
			p.unsaved.Store(p.err == nil)
		}
	})
}

// Save returns the assets for [Part.Restore], once, if this process had to bundle them.
func (p *Part) Save() []byte {
	if !p.unsaved.Swap(false) {
		return nil
	}
	var data bytes.Buffer
	_ = gob.NewEncoder(&data).Encode(p.assets) // plain data, to memory
	return data.Bytes()
}

//go:embed bundle.go
var bundler string

// Key is a hash of all that the part is made from: the sources, the options for
// esbuild, and the versions of the program's modules.
func (p *Part) Key() string { return p.key(files) }

func (p *Part) key(sources fs.FS) string {
	hash := sha256.New()
	info, _ := debug.ReadBuildInfo()
	fmt.Fprintln(hash, p.Name, info, bundler)
	_ = fs.WalkDir(sources, ".", func(name string, _ fs.DirEntry, _ error) error {
		content, _ := fs.ReadFile(sources, name) // a folder has none
		fmt.Fprintln(hash, name, len(content))
		hash.Write(content)
		return nil
	})
	return string(hash.Sum(nil))
}
