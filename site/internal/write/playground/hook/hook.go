//go:build ignore

// This file is compiled into every program that runs in the browser.
//
// Each Go call is also a call on the browser's own stack, which holds only a
// few thousand. Go unwinds that stack whenever it preempts a goroutine, so the
// compiler is told to call boardbookStackHook on entry to every function, and
// the hook asks for a preemption after each 8 KiB of descent.

package main

import boardbookUnsafe "unsafe"

//go:linkname boardbookPreempt runtime.mayMoreStackPreempt
func boardbookPreempt()

// boardbookStackMark is the highest stack address seen since the last preemption.
var boardbookStackMark uintptr

//go:nosplit
func boardbookStackHook() {
	var local byte
	here := uintptr(boardbookUnsafe.Pointer(&local))
	if here > boardbookStackMark {
		boardbookStackMark = here
	} else if boardbookStackMark-here > 8<<10 {
		boardbookStackMark = here
		boardbookPreempt()
	}
}
