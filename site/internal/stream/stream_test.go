package stream

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"io"
	"testing"
	"testing/iotest"
)

func TestBothKindsOfFile(t *testing.T) {
	for _, size := range []int{0, 1, 64<<10 + 1} {
		data := bytes.Repeat([]byte("0123456"), size)[:size]
		measured, err := Measure(Bytes(data))
		if err != nil {
			t.Fatal(err)
		}
		for _, f := range []*File{Of(data), measured} {
			got, err := Source(f.Copy).All()
			if err != nil || !bytes.Equal(got, data) || f.Size != int64(size) || f.Sum() != sha256.Sum256(data) || !f.Matches(bytes.NewReader(data)) {
				t.Errorf("%d bytes came back as %d, of size %d: %v", size, len(got), f.Size, err)
			}
			if size > 0 && f.Matches(bytes.NewReader(append(got[:size-1], 'x'))) {
				t.Errorf("%d bytes match others", size)
			}
		}
	}
}

func TestOpen(t *testing.T) {
	data := []byte("a file that is read in pieces, and from several places")
	f, _ := Measure(Bytes(data))
	r := f.Open()
	defer r.Close()
	if err := iotest.TestReader(r, data); err != nil {
		t.Error(err)
	}
}

func TestASourceThatChanges(t *testing.T) {
	data := []byte("one")
	f, _ := Measure(Bytes(data))
	copy(data, "two")
	if err := f.Copy(io.Discard); !errors.Is(err, ErrChanged) {
		t.Errorf("got %v", err)
	}
}
