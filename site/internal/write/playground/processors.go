package playground

import (
	"bytes"
	"encoding/binary"
	"regexp"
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

// dropOtherProcessors empties the functions for other processors. If it does not
// recognise the names or the calls, every function stays whole.
func (m *wasmModule) dropOtherProcessors() {
	for _, i := range m.unused() {
		m.bodies[i] = emptyBody
	}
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
