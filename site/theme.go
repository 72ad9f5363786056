package site

import (
	"path/filepath"

	"example.com/boardbook/site/internal/run/cache"
	"example.com/boardbook/site/internal/web"
)

// restore takes a part of the theme from the cache, or else starts to bundle it
// while the book is read and run.
func (p *project) restore(part *web.Part) {
	if !p.restored[part] {
		p.restored[part] = true
		go part.Restore(func() []byte { return p.themeEntry(part).Get() })
	}
}

// saveTheme stores what had to be bundled.
func (p *project) saveTheme() {
	for part := range p.restored {
		if saved := part.Save(); saved != nil {
			p.themeEntry(part).Put(saved)
		}
	}
}

func (p *project) themeEntry(part *web.Part) cache.Entry {
	return cache.Entry{Path: filepath.Join(p.Cache, "theme", part.Name), Key: part.Key()}
}
