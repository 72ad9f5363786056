//go:build js && wasm

// Command wasm offers package helper to a worker's scripts, as the global
// function boardbookHelper(operation, request).
package main

import (
	"syscall/js"

	"example.com/boardbook/site/internal/write/playground/helper"
)

func main() {
	var h helper.Helper
	js.Global().Set("boardbookHelper", js.FuncOf(func(_ js.Value, args []js.Value) any {
		reply, err := h.Ask(args[0].String(), []byte(args[1].String()))
		if err != nil {
			panic(err) // only a fault in the scripts leads here; the page starts a new helper
		}
		return string(reply)
	}))
	select {}
}
