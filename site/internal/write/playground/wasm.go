package playground

import (
	"bytes"
	"encoding/binary"
	"errors"
	"slices"
)

// slim returns a module that Go has linked as readers get it: without its names
// and its code for other processors, and with direct jumps.
func slim(wasm []byte) ([]byte, error) {
	m, err := readModule(wasm)
	if err != nil {
		return nil, err
	}
	m.dropOtherProcessors()
	for i, body := range m.bodies {
		m.bodies[i] = withDirectJumps(body)
	}
	return m.bytes(), nil
}

// A wasmModule is a WebAssembly file, taken apart as far as its functions.
type wasmModule struct {
	before, after []byte   // the file around its code section, without the names
	bodies        [][]byte // of the functions that it defines
	names         [][]byte // of the same
	imported      uint64   // the index of the first of them
}

const (
	wasmHeader    = "\x00asm\x01\x00\x00\x00"
	customSection = 0
	codeSection   = 10
	functionNames = 1 // a part of the custom section "name"
)

func readModule(wasm []byte) (*wasmModule, error) {
	rest, ok := bytes.CutPrefix(wasm, []byte(wasmHeader))
	m := &wasmModule{before: []byte(wasmHeader)}
	around := &m.before
	file := wasmReader{rest, &ok}
	for ok && len(file.rest) > 0 {
		id, content := file.number(), file.sized()
		section := wasmReader{content, &ok}
		switch {
		case id == codeSection:
			for n := section.number(); ok && n > 0; n-- {
				m.bodies = append(m.bodies, section.sized())
			}
			around = &m.after
		case id == customSection && string(section.sized()) == "name":
			for ok && len(section.rest) > 0 {
				if part, list := section.number(), section.sized(); part == functionNames {
					m.readNames(wasmReader{list, &ok})
				}
			}
		default:
			*around = appendSized(binary.AppendUvarint(*around, id), content)
		}
	}
	if !ok {
		return nil, errors.New("the linker's output is not WebAssembly")
	}
	return m, nil
}

func (m *wasmModule) readNames(list wasmReader) {
	for n := list.number(); *list.ok && n > 0; n-- {
		if index := list.number(); m.names == nil {
			m.imported = index
		}
		m.names = append(m.names, list.sized())
	}
}

func (m *wasmModule) bytes() []byte {
	code := binary.AppendUvarint(nil, uint64(len(m.bodies)))
	for _, body := range m.bodies {
		code = appendSized(code, body)
	}
	return slices.Concat(m.before, appendSized([]byte{codeSection}, code), m.after)
}

func appendSized(to, content []byte) []byte {
	return append(binary.AppendUvarint(to, uint64(len(content))), content...)
}

// A wasmReader clears ok when what it is asked for is not there.
type wasmReader struct {
	rest []byte
	ok   *bool
}

func (r *wasmReader) number() uint64 {
	value, size := binary.Uvarint(r.rest)
	*r.ok = *r.ok && size > 0
	r.rest = r.rest[max(size, 0):]
	return value
}

// sized reads a length, and that many bytes.
func (r *wasmReader) sized() []byte { return r.take(r.number()) }

// accept reads these bytes, if they come next.
func (r *wasmReader) accept(next ...byte) (found bool) {
	r.rest, found = bytes.CutPrefix(r.rest, next)
	return found
}

// skipNumbers reads numbers, with a sign or without.
func (r *wasmReader) skipNumbers(count int) {
	for range count {
		size := slices.IndexFunc(r.rest, func(b byte) bool { return b < 0x80 }) + 1
		*r.ok = *r.ok && size > 0
		r.rest = r.rest[size:]
	}
}

func (r *wasmReader) take(size uint64) (content []byte) {
	if *r.ok = *r.ok && size <= uint64(len(r.rest)); *r.ok {
		content, r.rest = r.rest[:size], r.rest[size:]
	}
	return content
}
