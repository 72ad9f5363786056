// Package helper is the Go half of the browser's playground. It lets scripts
// use the assembler, the renderers and the highlighter that built the page, and
// adds gofmt and zip. Its requests and replies are JSON, and
// web/generated/helper.ts is made from their types.
//
// It is compiled to WebAssembly, and every reader who edits a cell fetches it,
// so it imports only the standard library and Boardbook's pure packages.
package helper

import (
	"encoding/json"
	"fmt"

	"example.com/boardbook/site/internal/cell/highlight"
	"example.com/boardbook/site/internal/cell/label"
	"example.com/boardbook/site/internal/cell/notebook"
)

// A Helper serves one page. Its first operation must be "open".
type Helper struct {
	cells  []notebook.Cell // as the author wrote them
	labels label.Set
	mark   string // of the records in a program's output

	author             *notebook.Notebook
	edited             *notebook.Notebook // as last assembled
	authorFingerprints map[string]string  // filled as they are needed
}

// An operation takes a request and gives a reply.
type operation[Request, Reply any] func(Request) Reply

func (do operation[Request, Reply]) answer(data []byte) ([]byte, error) {
	var request Request
	if err := json.Unmarshal(data, &request); err != nil {
		return nil, err
	}
	return json.Marshal(do(request))
}

type answerer interface{ answer([]byte) ([]byte, error) }

func op[Request, Reply any](do operation[Request, Reply]) answerer { return do }

func (h *Helper) operations() map[string]answerer {
	return map[string]answerer{
		"open":         op(h.open),
		"highlight":    op(tokens),
		"format":       op(formatCell),
		"fingerprints": op(h.fingerprints),
		"assemble":     op(h.assemble),
		"pack":         op(h.pack),
		"render":       op(h.render),
		"recording":    op(h.recording),
	}
}

// Ask carries out one operation, and returns its reply.
func (h *Helper) Ask(name string, request []byte) ([]byte, error) {
	if do, ok := h.operations()[name]; ok {
		return do.answer(request)
	}
	return nil, fmt.Errorf("unknown operation %q", name)
}

type page struct {
	notebook.Data
	Mark string `json:"mark"`
}

func (h *Helper) open(p page) any {
	*h = Helper{
		cells: p.Cells, labels: p.Labels, mark: p.Mark,
		author: notebook.New(p.Cells), authorFingerprints: map[string]string{},
	}
	h.edited = h.author
	return nil
}

type snippet struct {
	Code string `json:"code"`
}

// tokens returns the class and the text of each token.
func tokens(s snippet) [][2]string {
	all := [][2]string{}
	for token := range highlight.GoTokens(s.Code) {
		all = append(all, [2]string{token.Class, token.Text})
	}
	return all
}

type formatted struct {
	Code  *string `json:"code,omitempty"`
	Line  int     `json:"line,omitempty"`
	Error string  `json:"error,omitempty"`
}

func formatCell(s snippet) formatted {
	code, line, err := notebook.Format(s.Code)
	if err != nil {
		return formatted{Line: line, Error: err.Error()}
	}
	return formatted{Code: &code}
}
