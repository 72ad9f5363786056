package playground

import (
	"bytes"
	"slices"
	"testing"
)

// threeTargets returns a function as Go writes it, with the code at its targets 0, 1 and 2.
func threeTargets(first, second, third []byte) []byte {
	end := []byte{opEnd}
	return slices.Concat(
		[]byte{1, 1, 0x7f, opGlobalGet, 0, opLocalSet, 1, opBlock, noResult, opLoop, noResult},
		bytes.Repeat([]byte{opBlock, noResult}, 3), []byte{opLocalGet, 0, opBrTable, 3, 0, 1, 2, 2},
		end, first, end, second, end, third, end, []byte{0x00}, end, []byte{opI32Const, 1}, end,
	)
}

func roundTheLoop(target, depth byte) []byte {
	return []byte{opI32Const, target, opLocalSet, 0, opBr, depth}
}

func insideIf(code ...[]byte) []byte {
	return slices.Concat([]byte{opIf, noResult}, slices.Concat(code...), []byte{opEnd})
}

func TestForwardJumpsGoDirectly(t *testing.T) {
	nop := []byte{0x01}
	for name, c := range map[string]struct{ first, second, wantFirst, wantSecond []byte }{
		"to the next target":  {roundTheLoop(1, 2), roundTheLoop(2, 1), []byte{opBr, 0}, []byte{opBr, 0}},
		"over a target":       {roundTheLoop(2, 2), nop, []byte{opBr, 1}, nop},
		"alone in an if":      {insideIf(roundTheLoop(2, 3)), nop, []byte{opBrIf, 1}, nop},
		"after more in an if": {insideIf(nop, roundTheLoop(2, 3)), nop, insideIf(nop, []byte{opBr, 2}), nop},
	} {
		got, want := withDirectJumps(threeTargets(c.first, c.second, nop)), threeTargets(c.wantFirst, c.wantSecond, nop)
		if !bytes.Equal(got, want) {
			t.Errorf("%s: got %x, want %x", name, got, want)
		}
	}
}

func TestOtherCodeStaysAsItIs(t *testing.T) {
	forward := roundTheLoop(2, 2)
	for name, body := range map[string][]byte{
		"jumps back":              threeTargets(roundTheLoop(0, 2), insideIf(roundTheLoop(1, 2)), roundTheLoop(2, 0)),
		"a jump out of the loop":  threeTargets(roundTheLoop(2, 3), nil, nil),
		"a target that is not":    threeTargets(roundTheLoop(9, 2), nil, nil),
		"a number like a jump":    threeTargets(slices.Concat([]byte{0x44}, forward, []byte{0, 0}), nil, nil),
		"an unknown instruction":  threeTargets(forward, []byte{0xfd, 0}, nil),
		"a body that is cut off":  threeTargets(forward, nil, nil)[:32],
		"a body of another shape": slices.Concat([]byte{0}, forward, []byte{opEnd}),
	} {
		if got := withDirectJumps(body); !bytes.Equal(got, body) {
			t.Errorf("%s: %x became %x", name, body, got)
		}
	}
}

func FuzzWithDirectJumps(f *testing.F) {
	f.Add(threeTargets(insideIf(roundTheLoop(2, 3)), roundTheLoop(2, 1), roundTheLoop(0, 0)))
	f.Fuzz(func(t *testing.T, body []byte) {
		once := withDirectJumps(body)
		if twice := withDirectJumps(once); len(once) > len(body) || !bytes.Equal(twice, once) {
			t.Errorf("%x became %x, and then %x", body, once, twice)
		}
	})
}
