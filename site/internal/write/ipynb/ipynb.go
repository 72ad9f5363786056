// Package ipynb writes a lesson as a Jupyter notebook.
package ipynb

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"net/url"
	"path"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	"golang.org/x/mod/modfile"

	"example.com/boardbook/site/internal/block"
	"example.com/boardbook/site/internal/cell/layout"
	"example.com/boardbook/site/internal/cell/notebook"
	"example.com/boardbook/site/internal/cell/output"
	"example.com/boardbook/site/internal/edition"
	"example.com/boardbook/site/internal/stream"
	"example.com/boardbook/site/internal/write/markdown"
)

// An object is a JSON object of the notebook format, version 4.5.
type object = map[string]any

// A sheet is a notebook being written.
type sheet struct {
	markdown.Writer
	steps   map[string]notebook.Step
	written []object
	text    []string        // Markdown that has no cell yet
	count   int             // of code cells
	images  []stream.Source // those attached
}

// Notebook returns the lesson as a Jupyter notebook for the GoNB kernel, with
// its outputs.
func Notebook(page *edition.Page, library *layout.Library) ([]byte, error) {
	source, err := write(page, library, nil)
	if err != nil {
		return nil, err
	}
	return source.All()
}

// Download is like [Notebook], for a site, which has the images already and a
// notebook for each language. It attaches images only while they fit in 2 MiB.
func Download(page *edition.Page, library *layout.Library) (stream.Source, error) {
	room := int64(2 << 20)
	return write(page, library, func(image string) bool {
		plain, _ := url.PathUnescape(image)
		size := page.Edition.AttachmentSize(plain)
		if size > room {
			return true
		}
		room -= size
		return false
	})
}

func write(page *edition.Page, library *layout.Library, omit func(image string) bool) (stream.Source, error) {
	exported := *page // with its imports as the module has them
	exported.Cells = layout.New(page.Cells, library).Cells
	page = &exported
	s := &sheet{Writer: markdown.Writer{Page: page, Omit: omit}}
	// A cell that never ends would hold up "Run All", so it is only quoted.
	s.steps = notebook.New(page.Cells).Steps(func(c notebook.Cell) bool { return c.Expect != output.Timeout })
	s.add(page.Top)
	if needs := page.Needs(); needs != nil {
		s.add(needs)
	}
	if err := s.setUp(library); err != nil {
		return nil, err
	}
	s.addChildren(page.Doc)
	s.flush()

	var data bytes.Buffer
	encoder := json.NewEncoder(&data)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", " ")
	err := encoder.Encode(object{
		"nbformat": 4, "nbformat_minor": 5, "cells": s.written,
		"metadata": object{
			"title":         page.Title,
			"kernelspec":    object{"name": "gonb", "display_name": "Go (gonb)", "language": "go"},
			"language_info": object{"name": "go", "file_extension": ".go", "mimetype": "text/x-go"},
		},
	})
	return withImages(data.Bytes(), s.images), err
}

// setUp adds a cell that tells the kernel where the lesson's packages are: in
// the exported module, into whose folder the reader has put the notebook.
func (s *sheet) setUp(library *layout.Library) error {
	mod, err := modfile.Parse("go.mod", library.Files["go.mod"], nil)
	if err != nil || len(s.steps) == 0 {
		return err
	}
	command := `!*go mod edit -require=%[1]s@%[2]s "-replace=%[1]s=${GONB_DIR}%[3]s"`
	lines := []string{fmt.Sprintf(command, mod.Module.Mod.Path, "v0.0.0", "")}
	for i, replace := range mod.Replace {
		lines = append(lines, fmt.Sprintf(command, replace.Old.Path, mod.Require[i].Mod.Version, strings.TrimPrefix(replace.New.Path, ".")))
	}
	s.text = append(s.text, s.Page.Labels.Say("export.set-up", s.Page.Slug))
	s.code(strings.Join(lines, "\n"), object{}, nil)
	return nil
}

func (s *sheet) addChildren(n ast.Node) {
	for child := range s.Page.Children(n) {
		s.add(child)
	}
}

// add writes a block, and then the cells that stand in it. Only the blocks
// that decide where a notebook's cells divide are its own; Markdown has the rest.
func (s *sheet) add(n ast.Node) {
	switch n := n.(type) {
	case *block.Exercise:
		s.flush()
		s.text = append(s.text, s.ExerciseHeading(n))
		s.addChildren(n)
		return
	case *block.Prediction:
		s.text = append(s.text, s.Invitation(n))
		s.addChildren(n)
		return
	case *block.Callout:
		if n.Marker == block.Solution {
			s.text = append(s.text, "**"+s.Page.CalloutTitle(n)+"**")
			s.addChildren(n)
			return
		}
	case *ast.Heading:
		s.flush()
	}
	if text := s.Node(n); text != "" {
		s.text = append(s.text, text)
	}
	for _, node := range s.Cells {
		if s.Page.ShowsInput(node) {
			s.text = append(s.text, s.Input(s.Page.Cell(node)))
		}
		s.addCell(s.Page.Cell(node))
		s.text = append(s.text, s.Twins(s.Page.Cell(node))...)
	}
	s.Cells = nil
}

func (s *sheet) addCell(cell notebook.Cell) {
	if cell.Caption != "" && cell.Predict == "" {
		s.text = append(s.text, markdown.Emphasise(markdown.Escape(s.Page.Labels.Text(cell.Caption)), 1))
	}
	result := s.Page.Results[cell.ID]
	step, runs := s.steps[cell.ID]
	if !runs {
		s.text = append(s.text, markdown.Fence("go", cell.Code))
		if result.Failure != nil {
			s.text = append(s.text, markdown.Fence("", output.Text(result, s.Page.Labels.Text)))
		}
		return
	}
	if step.File != "" {
		s.code("%%writefile $GONB_TMP_DIR/methods.go\n"+step.File, object{}, nil)
	}
	for i, key := range step.Forget {
		if strings.Contains(key, " ") {
			step.Forget[i] = `"` + key + `"`
		}
	}
	if len(step.Forget) > 0 {
		step.Code = "%rm " + strings.Join(step.Forget, " ") + "\n" + step.Code
	}
	metadata := object{}
	if cell.Mode == notebook.Hide || cell.SolutionOf != "" {
		metadata["jupyter"] = object{"source_hidden": true}
	}
	if cell.Predict != "" {
		metadata["collapsed"] = true // its output
	}
	if cell.Expect != "" {
		metadata["tags"] = []string{"raises-exception"}
	}
	s.code(step.Code, metadata, s.outputs(result))
}

func (s *sheet) outputs(result output.Result) []object {
	var outputs []object
	for _, record := range result.Records {
		text := output.Text(output.Result{Records: []output.Record{record}}, s.Page.Labels.Text)
		switch {
		case record.Kind == output.KindFigure:
			data := object{"text/plain": lines(text)}
			if svg := output.SVG(record, s.Page.Labels.Text); svg != "" {
				data["image/svg+xml"] = svg
			}
			outputs = append(outputs, object{"output_type": "display_data", "data": data, "metadata": object{}})
		case text != "":
			outputs = append(outputs, object{"output_type": "stream", "name": "stdout", "text": lines(text)})
		}
	}
	if f := result.Failure; f != nil {
		text := strings.TrimRight(output.Text(output.Result{Failure: f}, s.Page.Labels.Text), "\n")
		outputs = append(outputs, object{"output_type": "error", "ename": f.Cause, "evalue": f.Message, "traceback": strings.Split(text, "\n")})
	}
	return outputs
}

func (s *sheet) code(source string, metadata object, outputs []object) {
	s.flush()
	s.count++
	s.write(object{
		"cell_type": "code", "source": lines(source), "metadata": metadata,
		"execution_count": s.count, "outputs": append([]object{}, outputs...),
	})
}

// flush makes a cell of the Markdown so far, with its images inside it.
func (s *sheet) flush() {
	if len(s.text) == 0 {
		return
	}
	cell := object{"cell_type": "markdown", "source": lines(strings.Join(s.text, "\n\n")), "metadata": object{}}
	attachments := object{}
	for _, image := range s.Images {
		plain, _ := url.PathUnescape(image)
		if source, err := s.Page.Edition.Attachment(plain); err == nil {
			s.images = append(s.images, source)
			attachments[markdown.AttachmentName(image)] = object{imageType(plain): imageMark(len(s.images) - 1)}
		}
	}
	if len(attachments) > 0 {
		cell["attachments"] = attachments
	}
	s.write(cell)
	s.text, s.Images = nil, nil
}

func (s *sheet) write(cell object) {
	cell["id"] = fmt.Sprintf("cell-%d", len(s.written)+1)
	s.written = append(s.written, cell)
}

// imageType returns an image's media type. Package mime would ask the system,
// and so give other bytes on another machine.
func imageType(name string) string {
	ext := strings.ToLower(strings.TrimPrefix(path.Ext(name), "."))
	return "image/" + cmp.Or(map[string]string{"svg": "svg+xml", "jpg": "jpeg"}[ext], ext)
}

func lines(text string) []string { return slices.AppendSeq([]string{}, strings.Lines(text)) }
