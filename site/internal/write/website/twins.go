package website

import (
	"path"
	"strings"

	"example.com/boardbook/site/internal/edition"
	"example.com/boardbook/site/internal/web"
	"example.com/boardbook/site/internal/write/archive"
)

// twinSources is the key in a page's data of its twins' whole files, for copying.
const twinSources = "twins."

// renderTwins adds to the page's data a download for each twin, and their sources.
func (p *rendered) renderTwins() error {
	if len(p.Twins) == 0 {
		return nil
	}
	if p.data == nil {
		p.data = map[string]dataFile{}
	}
	var packer archive.Packer
	sources := map[string]string{}
	for _, cell := range p.Cells {
		for _, t := range p.TwinsOf(cell) {
			alone := t.Alone()
			sources[t.Path] = alone.Code
			name, content := path.Base(t.Path), alone.Files[alone.Path]
			if len(alone.Files) > 1 {
				folder := strings.TrimSuffix(name, t.Ext)
				zip, err := packer.Zip(folder, alone.Files)
				if err != nil {
					return err
				}
				name, content = folder+".zip", zip
			}
			// The name is kept, as a browser takes no other for a page that is opened from disk.
			p.data[twinKey(t)] = dataFile{web.Hashed("data/twin", content) + "/" + name, content}
		}
	}
	p.data[twinSources] = newDataFile("twins", toJSON(sources))
	return nil
}

func twinKey(t edition.Twin) string { return t.Anchor + " " + t.Path }

func (p *rendered) twinAddress(t edition.Twin) string {
	return up + escapePath(p.data[twinKey(t)].path)
}
