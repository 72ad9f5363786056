// Package release has only tests, which hold every later version to the first
// release. Anything may be added; nothing that is pinned here may go or change.
//
// The files in testdata come from the released source and command, and are
// never edited to make a test pass:
//
//	api.txt        the exported Go API outside internal/
//	addresses.txt  the book's pages, downloads and anchors
//	book/          a small book in the released syntax and encodings, with the records that 'accept' wrote
//	site.zip       what 'build --no-playground' wrote for it, without the zip files
//	init.zip       what 'init' wrote, without its lessons and tests
//	storage.json   localStorage, after a reader edited a cell of the small book and solved its exercise
package release
