package website

import (
	"bufio"
	"bytes"
	"cmp"
	"fmt"
	"io"
	"maps"
	"reflect"
	"slices"
	"strings"

	"example.com/boardbook/site/internal/cell/notebook"
	"example.com/boardbook/site/internal/cell/trace"
	"example.com/boardbook/site/internal/stream"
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

// dataList returns a data file that lists these pieces of JSON.
func dataList(items [][]byte) []byte {
	return slices.Concat([]byte(dataOpen+"["), bytes.Join(items, []byte(",")), []byte("]"+dataClose))
}

// Script returns a notebook as a data file, for a page on a disk to load and save.
// Its place is the file's, with ".js" added; web/book/notebook.ts asks for it.
func Script(notebook stream.Source) stream.Source {
	return func(w io.Writer) error {
		out := bufio.NewWriter(w) // which keeps the first error
		_, _ = out.WriteString(dataOpen + `"`)
		err := notebook(quoter{out})
		_, _ = out.WriteString(`"` + dataClose)
		return cmp.Or(err, out.Flush())
	}
}

// A quoter writes indented JSON as the inside of a string.
type quoter struct{ io.Writer }

var escapes = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\n`)

func (q quoter) Write(text []byte) (int, error) {
	if !bytes.ContainsAny(text, "\\\"\n") { // as in an image
		return q.Writer.Write(text)
	}
	_, err := escapes.WriteString(q.Writer, string(text))
	return len(text), err
}

// cellFilePath returns the place of a file that cells read. It is published as
// it is, since cells do not run from disk; web/input/files.ts fetches it.
func cellFilePath(file notebook.File) string { return "data/" + file.Sum + ".bin" }

// renderData makes the page's data files. It keeps the recordings of before,
// which may be nil, where they would come out the same.
func (p *rendered) renderData(before *rendered) error {
	if !p.Runs() {
		return nil
	}
	p.data = map[string]dataFile{"": newDataFile("notebook", toJSON(notebook.Data{Cells: p.Cells, Labels: p.Labels}))}
	for _, cell := range p.Cells {
		for _, file := range cell.Files {
			p.data[cellFilePath(file)] = dataFile{cellFilePath(file), file.Data}
		}
	}

	sameLabels := before != nil && maps.Equal(before.OwnLabels(), p.OwnLabels())
	for id, records := range p.Recordings {
		if sameLabels {
			if file, ok := before.data[id]; ok && reflect.DeepEqual(before.Recordings[id], records) {
				p.data[id] = file
				if stills, ok := before.data[stillsKey(id)]; ok {
					p.data[stillsKey(id)] = stills
				}
				continue
			}
		}
		json, stills, err := trace.RenderWithStills(records, p.Labels.Text)
		if err != nil {
			return fmt.Errorf("the recording of cell %s: %w", id, err)
		}
		p.data[id] = newDataFile("recording", json)
		if file := stillsFile(stills, p.Labels.Text); file.path != "" {
			p.data[stillsKey(id)] = file
		}
	}
	return nil
}
