package playground

import (
	"bytes"
	"encoding/binary"
	"slices"
	"testing"
)

// moduleOf returns a module with two imported functions and the given ones.
func moduleOf(names []string, bodies [][]byte) []byte {
	list := binary.AppendUvarint(nil, uint64(len(names)))
	for i, name := range names {
		list = appendSized(binary.AppendUvarint(list, uint64(2+i)), []byte(name))
	}
	m := wasmModule{before: []byte(wasmHeader + "\x01\x01\x00"), after: []byte("\x0b\x01\x00"), bodies: bodies}
	if names == nil {
		return m.bytes()
	}
	return appendSized(append(m.bytes(), customSection), appendSized([]byte("\x04name\x01"), list))
}

func TestOnlyFunctionsThatCannotRunAreEmptied(t *testing.T) {
	calling := func(function byte) []byte { return slices.Concat([]byte{0}, goCall, []byte{2 + function, 0x0b}) }
	leaf := []byte{0, 0x01, 0x01, 0x0b}
	names := []string{
		"cmd_internal_obj_x86.init.0", "cmd_internal_obj_x86.table", "cmd_internal_obj_x86.row",
		"cmd_compile_internal_ssa.rewriteValueWasm",
		"cmd_compile_internal_ssa.rewriteValueARM64", "cmd_compile_internal_ssa.rewriteValueARM64_OpAdd",
	}
	bodies := [][]byte{calling(1), calling(2), leaf, leaf, calling(5), leaf}
	callless := slices.Repeat([][]byte{leaf}, len(names))
	for name, c := range map[string]struct {
		names        []string
		bodies, want [][]byte
	}{
		"known names and calls": {names, bodies, append(bodies[:4:4], emptyBody, emptyBody)},
		"other names":           {[]string{"a", "b", "c", "d", "e", "f"}, bodies, bodies},
		"too few names":         {names[:5], bodies, bodies},
		"no names":              {nil, bodies, bodies},
		"other calls":           {names, callless, callless},
	} {
		got, err := slim(moduleOf(c.names, c.bodies))
		if want := moduleOf(nil, c.want); err != nil || !bytes.Equal(got, want) {
			t.Errorf("%s: got %x, %v; want %x", name, got, err, want)
		}
	}
}

func FuzzSlim(f *testing.F) {
	f.Add(moduleOf([]string{"main.main", "cmd_link_internal_arm.Init"}, [][]byte{append(goCall[:3:3], 3), {0, 0x0b}}))
	f.Fuzz(func(t *testing.T, wasm []byte) {
		once, err := slim(wasm)
		if err != nil {
			return
		}
		if twice, err := slim(once); err != nil || !bytes.Equal(twice, once) {
			t.Errorf("%x became %x, and then %x, %v", wasm, once, twice, err)
		}
	})
}
