package link

import "embed"

// Source holds the package's other files, for exported exercises.
//
//go:embed link.go side.go roles.go methods.go bridge.go
var Source embed.FS
