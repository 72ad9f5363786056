// Package archive makes zip files that have most of their contents in common,
// as the downloads of a book's lessons have the solver.
package archive

import (
	"archive/zip"
	"bytes"
	"compress/flate"
	"crypto/sha256"
	"hash/crc32"
	"io"
	"maps"
	"slices"
	"sync"

	"example.com/boardbook/site/internal/stream"
)

// A Packer compresses each distinct content once, however many archives hold
// it. The zero value is ready, and safe for concurrent use.
type Packer struct {
	deflated sync.Map // from a content's SHA-256 to a func() []byte
}

// Zip packs files, by slash-separated path, inside a folder. The same files
// always give the same bytes.
func (p *Packer) Zip(folder string, files map[string][]byte) ([]byte, error) {
	return p.Source(folder, files).All()
}

// Source is like [Packer.Zip], but holds no copy of what archives share.
func (p *Packer) Source(folder string, files map[string][]byte) stream.Source {
	return func(w io.Writer) error { return p.write(w, folder, files) }
}

func (p *Packer) write(archive io.Writer, folder string, files map[string][]byte) error {
	const (
		version   = 20     // of the format: the first with deflate
		utf8Names = 0x800  // a flag, without which Windows garbles Hangul
		date      = 0x2821 // 1 January 2000, as MS-DOS writes it
	)
	w := zip.NewWriter(archive)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		content, packed := files[name], p.deflate(files[name])
		header := &zip.FileHeader{
			Name: folder + "/" + name, Flags: utf8Names, Method: zip.Deflate, CreatorVersion: version, ReaderVersion: version,
			ModifiedDate: date, //nolint:staticcheck // CreateRaw does not read Modified
			CRC32:        crc32.ChecksumIEEE(content), CompressedSize64: uint64(len(packed)), UncompressedSize64: uint64(len(content)),
		}
		header.SetMode(0o644)
		file, err := w.CreateRaw(header)
		if err != nil {
			return err
		}
		if _, err := file.Write(packed); err != nil {
			return err
		}
	}
	return w.Close()
}

var compressors = sync.Pool{New: func() any {
	w, _ := flate.NewWriter(nil, flate.DefaultCompression) // fails only for a wrong level
	return w
}}

func (p *Packer) deflate(content []byte) []byte {
	once, _ := p.deflated.LoadOrStore(sha256.Sum256(content), sync.OnceValue(func() []byte {
		w := compressors.Get().(*flate.Writer)
		defer compressors.Put(w)
		var packed bytes.Buffer // writing to it cannot fail
		w.Reset(&packed)
		_, _ = w.Write(content)
		_ = w.Close()
		return packed.Bytes()
	}))
	return once.(func() []byte)()
}
