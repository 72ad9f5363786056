package playground

import (
	"bytes"
	"encoding/binary"
	"errors"
	"regexp"
	"slices"
)

// Go's compiler and linker carry code for every processor, and reach it through
// function values that they choose by GOARCH. In the browser that is always wasm.
var (
	// otherProcessor matches the names of that code, as the linker spells them.
	otherProcessor = regexp.MustCompile(
		`^cmd_(compile_internal|link_internal|internal_obj)_(amd64|arm|arm64|loong64|mips|mips64|ppc64|riscv|riscv64|s390x|x86)\.` +
			`|^cmd_compile_internal_ssa\.rewrite(Value|Block)(386|AMD64|ARM|LOONG64|MIPS|PPC64|RISCV64|S390X)`)
	// initialiser matches what a package runs at start-up, whatever the processor.
	initialiser = regexp.MustCompile(`\.init(\.|$)`)
)

var (
	goCall    = []byte{0x41, 0x00, 0x10} // i32.const 0; call. The function's index follows.
	emptyBody = []byte{0x00, 0x00, 0x0b} // no locals; unreachable; end
)

// withoutOtherProcessors returns a module that Go has linked, without its names
// and with the functions for other processors emptied. If it does not recognise
// the names or the calls, every function stays whole.
func withoutOtherProcessors(wasm []byte) ([]byte, error) {
	m, err := readModule(wasm)
	if err != nil {
		return nil, err
	}
	for _, i := range m.unused() {
		m.bodies[i] = emptyBody
	}
	return m.bytes(), nil
}

// unused lists the functions for other processors that no other code calls
// directly. It may mistake an operand for a call, which only keeps a function.
func (m *wasmModule) unused() (indices []int) {
	if len(m.names) != len(m.bodies) {
		return nil
	}
	foreign := make([]bool, len(m.bodies))
	var kept []int
	for i, name := range m.names {
		if foreign[i] = otherProcessor.Match(name) && !initialiser.Match(name); !foreign[i] {
			kept = append(kept, i)
		}
	}
	recognised := false
	for n := 0; n < len(kept); n++ {
		for _, code, found := bytes.Cut(m.bodies[kept[n]], goCall); found; _, code, found = bytes.Cut(code, goCall) {
			index, _ := binary.Uvarint(code)
			i := index - m.imported
			if i >= uint64(len(foreign)) {
				continue
			}
			recognised = recognised || otherProcessor.Match(m.names[i])
			if foreign[i] {
				foreign[i], kept = false, append(kept, int(i))
			}
		}
	}
	if !recognised {
		return nil // initialisers do make such calls, so this Go writes them in another way
	}
	for i := range foreign {
		if foreign[i] {
			indices = append(indices, i)
		}
	}
	return indices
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
func (r *wasmReader) sized() (content []byte) {
	size := r.number()
	if *r.ok = *r.ok && size <= uint64(len(r.rest)); *r.ok {
		content, r.rest = r.rest[:size], r.rest[size:]
	}
	return content
}
