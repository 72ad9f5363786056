// Package boardbook holds the files that the boardbook command carries inside
// itself, so that one binary can serve the book from an empty folder.
package boardbook

import "embed"

// Files holds the book under lessons/, the licence, and the source of every
// package that is compiled together with a cell or for the browser. Only
// lessons/, solver/ and LICENSE keep their places from release to release.
//
//go:embed LICENSE lessons solver
//go:embed site/internal/cell site/internal/write/playground/helper site/internal/write/playground/rehearsal
var Files embed.FS
