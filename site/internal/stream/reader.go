package stream

import (
	"errors"
	"io"
)

// Open returns a reader of the contents. After a seek it has them written again
// from the start, and skips to the place.
func (f *File) Open() io.ReadSeekCloser { return &reader{file: f} }

type reader struct {
	file   *File
	offset int64
	pipe   *io.PipeReader // at offset; nil until the next read
}

func (r *reader) Read(p []byte) (int, error) {
	if r.pipe == nil {
		out, in := io.Pipe()
		go func() { in.CloseWithError(r.file.Copy(in)) }()
		r.pipe = out
		if _, err := io.CopyN(io.Discard, out, r.offset); err != nil {
			return 0, err
		}
	}
	n, err := r.pipe.Read(p)
	r.offset += int64(n)
	return n, err
}

func (r *reader) Seek(offset int64, whence int) (int64, error) {
	switch whence {
	case io.SeekCurrent:
		offset += r.offset
	case io.SeekEnd:
		offset += r.file.Size
	}
	if offset < 0 {
		return 0, errors.New("stream: seek before the start")
	}
	r.offset = offset
	return offset, r.Close()
}

func (r *reader) Close() error {
	if r.pipe != nil {
		_ = r.pipe.Close() // never fails
		r.pipe = nil
	}
	return nil
}
