// Package release has only tests, which hold every later version to the first
// release. Anything may be added; nothing that is pinned here may go or change.
//
// The files in testdata were made with the released command, and are never
// edited to make a test pass:
//
//	api.txt        the exported Go API outside internal/
//	addresses.txt  the book's pages, downloads and anchors
//	book/          a small book in the released syntax and encodings, with the records that 'accept' wrote
//	pages.txt      what that book's pages showed
//	site.zip       the folder that 'build --no-playground' wrote for it
//	init.zip       the module that 'init' wrote, without its lessons and tests
//	storage.json   localStorage, after a reader edited a cell of it and solved its exercise
//
// The test that needs the compiler for the browser is among the playground's,
// which prepare that compiler once.
package release
