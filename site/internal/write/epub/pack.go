package epub

import (
	"archive/zip"
	"bytes"
	"compress/flate"
	"hash/crc32"
	"io"

	"example.com/boardbook/site/internal/stream"
)

// An entry is a file of the archive, as it lies there.
type entry struct {
	header zip.FileHeader
	packed stream.Source
}

// pack zips the items after the two files that every EPUB starts with.
func pack(items []item) (stream.Source, error) {
	// Readers look for the type at a fixed offset, so it is stored.
	mimetype, err := store("mimetype", stream.Bytes([]byte("application/epub+zip")))
	if err != nil {
		return nil, err
	}
	compressor, _ := flate.NewWriter(nil, flate.DefaultCompression) // fails only for a wrong level
	entries := []entry{mimetype, deflate(compressor, "META-INF/container.xml", []byte(container))}
	for _, it := range items {
		if it.photo == nil {
			entries = append(entries, deflate(compressor, folder+it.name, it.content))
			continue
		}
		photo, err := store(folder+it.name, it.photo) // its format has compressed it
		if err != nil {
			return nil, err
		}
		entries = append(entries, photo)
	}
	return func(archive io.Writer) error {
		w := zip.NewWriter(archive)
		for _, e := range entries {
			file, err := w.CreateRaw(&e.header)
			if err == nil {
				err = e.packed(file)
			}
			if err != nil {
				return err
			}
		}
		return w.Close()
	}, nil
}

func store(name string, content stream.Source) (entry, error) {
	var sum checksum
	err := content(&sum)
	return entry{sum.header(name, zip.Store, sum.size), content}, err
}

func deflate(compressor *flate.Writer, name string, content []byte) entry {
	var sum checksum
	var packed bytes.Buffer // writing to it cannot fail
	compressor.Reset(&packed)
	_, _ = io.MultiWriter(&sum, compressor).Write(content)
	_ = compressor.Close()
	return entry{sum.header(name, zip.Deflate, packed.Len()), stream.Bytes(packed.Bytes())}
}

// A checksum is what a header says of the bytes that were written to it.
type checksum struct {
	crc  uint32
	size int
}

func (c *checksum) Write(p []byte) (int, error) {
	c.crc, c.size = crc32.Update(c.crc, crc32.IEEETable, p), c.size+len(p)
	return len(p), nil
}

func (c *checksum) header(name string, method uint16, packed int) zip.FileHeader {
	const (
		version = 20     // of the format: the first with deflate
		date    = 0x2821 // 1 January 2000, as MS-DOS writes it
	)
	return zip.FileHeader{
		Name: name, Method: method, CreatorVersion: version, ReaderVersion: version,
		ModifiedDate: date, //nolint:staticcheck // CreateRaw does not read Modified
		CRC32:        c.crc, CompressedSize64: uint64(packed), UncompressedSize64: uint64(c.size),
	}
}
