package website

import (
	"fmt"
	"maps"
	"reflect"
	"slices"

	"example.com/boardbook/site/internal/cell/notebook"
	"example.com/boardbook/site/internal/cell/output"
	"example.com/boardbook/site/internal/cell/trace"
	"example.com/boardbook/site/internal/web"
)

// A dataFile is JSON that a page loads on demand. It is wrapped as a script,
// because a page opened from disk cannot fetch; web/shared/load.ts unwraps it.
type dataFile struct {
	path    string
	content []byte
}

const dataOpen, dataClose = "boardbookData(", ")\n"

// newDataFile names the file by its content, so that a browser never joins a
// new page to old data.
func newDataFile(kind string, json []byte) dataFile {
	content := slices.Concat([]byte(dataOpen), json, []byte(dataClose))
	return dataFile{web.Hashed("data/"+kind+".js", content), content}
}

// renderData makes the page's data files. It keeps the recordings of before,
// which may be nil, where they would come out the same.
func (p *rendered) renderData(e *edition, labels output.Labels, before *rendered) error {
	if !slices.ContainsFunc(p.run.Cells, notebook.Cell.Runs) {
		return nil
	}
	all := maps.Clone(e.L)
	maps.Copy(all, p.source.Labels)
	p.data = map[string]dataFile{"": newDataFile("notebook", toJSON(notebook.Data{Cells: p.run.Cells, Labels: all}))}

	sameLabels := before != nil && maps.Equal(before.source.Labels, p.source.Labels)
	for id, records := range p.run.Recordings {
		if sameLabels {
			if file, ok := before.data[id]; ok && reflect.DeepEqual(before.run.Recordings[id], records) {
				p.data[id] = file
				continue
			}
		}
		json, err := trace.Render(records, labels)
		if err != nil {
			return fmt.Errorf("the recording of cell %s: %w", id, err)
		}
		p.data[id] = newDataFile("recording", json)
	}
	return nil
}
