package site

import (
	"os"
	"path/filepath"

	"example.com/boardbook/site/internal/run/toolchain"
	"example.com/boardbook/site/internal/web"
)

// restore takes a part of the theme from the cache, or else starts to bundle it
// while the book is read and run.
func (p *project) restore(part *web.Part) {
	if !p.restored[part] {
		p.restored[part] = true
		saved, _ := os.ReadFile(p.themeFile(part))
		go part.Restore(saved)
	}
}

// saveTheme stores what had to be bundled, if it can. Without that the next start is only slower.
func (p *project) saveTheme() {
	for part := range p.restored {
		if saved := part.Save(); saved != nil {
			_ = toolchain.WriteCache(p.themeFile(part), saved)
		}
	}
}

func (p *project) themeFile(part *web.Part) string { return filepath.Join(p.Cache, "theme", part.Name) }
