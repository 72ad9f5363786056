package playground

import (
	"encoding/binary"
	"slices"
)

// The instructions of WebAssembly that shape a function's jumps.
const (
	opBlock     = 0x02
	opLoop      = 0x03
	opIf        = 0x04
	opEnd       = 0x0b
	opBr        = 0x0c
	opBrIf      = 0x0d
	opBrTable   = 0x0e
	opLocalGet  = 0x20
	opLocalSet  = 0x21
	opGlobalGet = 0x23
	opI32Const  = 0x41
	noResult    = 0x40 // the type of a block
)

// withDirectJumps returns the body of a function in which each forward jump
// goes straight to its target. A body of another shape than this comes back as it is:
//
//	[block] loop block block … local.get 0 br_table … end CODE end CODE end CODE …
//
// Go makes every jump by putting the target's number in local 0, and going round
// that loop. A direct jump is shorter, packs better and runs faster.
func withDirectJumps(body []byte) []byte {
	ok := true
	r := wasmReader{body, &ok}
	for n := r.number(); ok && n > 0; n-- { // the locals: how many, of which type
		r.skipNumbers(2)
	}
	r.accept(opGlobalGet, 0, opLocalSet, 1) // the stack pointer
	r.accept(opBlock, noResult)
	if !r.accept(opLoop, noResult) {
		return body
	}
	var blocks uint64
	for r.accept(opBlock, noResult) {
		blocks++
	}
	if !r.accept(opLocalGet, 0, opBrTable) {
		return body
	}
	var table []uint64 // for each target, how many of those blocks end before its own
	for n := r.number(); ok && n > 0; n-- {
		table = append(table, r.number())
	}
	r.number()

	out := slices.Clone(body[:len(body)-len(r.rest)])
	var ended, nested uint64 // how many of those blocks have ended, and how many others are open
	for ok && ended < blocks {
		code := r.rest
		target, depth, conditional := r.jump()
		switch {
		case len(r.rest) == len(code):
			switch op := r.instruction(); {
			case op == opBlock || op == opLoop || op == opIf:
				nested++
			case op == opEnd && nested > 0:
				nested--
			case op == opEnd:
				ended++
			}
		case depth == nested+blocks-ended && target < uint64(len(table)) && ended <= table[target] && table[target] < blocks:
			op := byte(opBr)
			if conditional {
				op = opBrIf
			}
			out = binary.AppendUvarint(append(out, op), nested+table[target]-ended)
			continue
		}
		out = append(out, code[:len(code)-len(r.rest)]...)
	}
	if !ok {
		return body
	}
	return append(out, r.rest...)
}

// jump reads "i32.const target; local.set 0; br depth", or an if that holds only that,
// and nothing if neither comes next. The depth is counted from outside the if.
func (r *wasmReader) jump() (target, depth uint64, conditional bool) {
	ok := true
	ahead := wasmReader{r.rest, &ok}
	conditional = ahead.accept(opIf, noResult)
	if !ahead.accept(opI32Const) {
		return 0, 0, false
	}
	if target = ahead.number(); !ahead.accept(opLocalSet, 0, opBr) {
		return 0, 0, false
	}
	if depth = ahead.number(); conditional {
		ok, depth = ok && depth > 0 && ahead.accept(opEnd), depth-1
	}
	if ok {
		r.rest = ahead.rest
	}
	return target, depth, conditional
}

// instruction reads one of those that Go writes, and returns its first byte.
func (r *wasmReader) instruction() byte {
	start := r.take(1)
	if len(start) == 0 {
		return 0
	}
	switch op := start[0]; {
	case op <= 0x01, op == 0x05, op == opEnd, op == 0x0f, op == 0x1a, op == 0x1b, 0x45 <= op && op <= 0xc4:
	case op <= opIf, op == opBr, op == opBrIf, op == 0x10, opLocalGet <= op && op <= 0x24, 0x3f <= op && op <= 0x42:
		r.skipNumbers(1)
	case op == 0x11, 0x28 <= op && op <= 0x3e: // call_indirect, loads and stores
		r.skipNumbers(2)
	case op == 0x43: // f32.const
		r.take(4)
	case op == 0x44: // f64.const
		r.take(8)
	case op == 0xfc: // saturating conversions, memory.copy and memory.fill
		sub := r.number()
		*r.ok = *r.ok && (sub < 8 || sub == 10 && r.accept(0, 0) || sub == 11 && r.accept(0))
	default:
		*r.ok = false
	}
	return start[0]
}
