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

// Restore takes the assets from what [Part.Save] gave an earlier process, which is
// far quicker than bundling. If that is damaged, or of another theme, it bundles.
// Only the first call of Restore or [Part.Bundle] does anything.
func (p *Part) Restore(saved []byte) {
	p.once.Do(func() {
		if p.assets = p.decode(files, saved); p.assets == nil {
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
	return p.encode(files, p.assets)
}

// stored is [Assets] with every field exported.
type stored struct {
	Files           map[string][]byte
	Scripts, Styles map[string]string
}

func (p *Part) encode(sources fs.FS, a *Assets) []byte {
	var data bytes.Buffer
	_ = gob.NewEncoder(&data).Encode(stored{a.Files, a.Scripts, a.styles}) // plain data, to memory
	return append(p.seal(sources, data.Bytes()), data.Bytes()...)
}

func (p *Part) decode(sources fs.FS, saved []byte) *Assets {
	if len(saved) < sha256.Size {
		return nil
	}
	var s stored
	if sum, data := saved[:sha256.Size], saved[sha256.Size:]; !bytes.Equal(sum, p.seal(sources, data)) || gob.NewDecoder(bytes.NewReader(data)).Decode(&s) != nil {
		return nil
	}
	return &Assets{Files: s.Files, Scripts: s.Scripts, styles: s.Styles}
}

//go:embed bundle.go
var bundler string

// seal is a checksum of a bundle and of all that it was made from: the sources,
// the options for esbuild, and the versions of the program's modules.
func (p *Part) seal(sources fs.FS, data []byte) []byte {
	hash := sha256.New()
	info, _ := debug.ReadBuildInfo()
	fmt.Fprintln(hash, p.Name, info, bundler)
	_ = fs.WalkDir(sources, ".", func(name string, _ fs.DirEntry, _ error) error {
		content, _ := fs.ReadFile(sources, name) // a folder has none
		fmt.Fprintln(hash, name, len(content))
		hash.Write(content)
		return nil
	})
	hash.Write(data)
	return hash.Sum(nil)
}
