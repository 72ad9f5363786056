// Package helper is the Go half of the browser's playground. It lets scripts
// use the assembler, the renderers and the highlighter that built the page, and
// adds gofmt and zip. Its requests and replies are JSON; the theme's
// web/playground/protocol.ts describes them from the other side.
//
// It is compiled to WebAssembly, and every reader who edits a cell fetches it,
// so it imports only the standard library and Boardbook's pure packages.
package helper

import (
	"encoding/json"
	"fmt"

	"example.com/boardbook/site/internal/cell/highlight"
	"example.com/boardbook/site/internal/cell/notebook"
)

// A Helper serves one page. Its first operation must be "open".
type Helper struct {
	cells  []notebook.Cell // as the author wrote them
	labels map[string]string
	mark   string // of the records in a program's output

	author             *notebook.Notebook
	edited             *notebook.Notebook // as last assembled
	authorFingerprints map[string]string  // filled as they are needed
}

// Ask carries out one operation, and returns its reply.
func (h *Helper) Ask(operation string, request []byte) ([]byte, error) {
	switch operation {
	case "open":
		return answer(request, h.open)
	case "highlight":
		return answer(request, tokens)
	case "format":
		return answer(request, formatCell)
	case "fingerprints":
		return answer(request, h.fingerprints)
	case "assemble":
		return answer(request, h.assemble)
	case "pack":
		return answer(request, packModule)
	case "render":
		return answer(request, h.render)
	case "recording":
		return answer(request, h.recording)
	}
	return nil, fmt.Errorf("unknown operation %q", operation)
}

func answer[Request, Reply any](data []byte, do func(Request) Reply) ([]byte, error) {
	var request Request
	if err := json.Unmarshal(data, &request); err != nil {
		return nil, err
	}
	return json.Marshal(do(request))
}

type page struct {
	Cells  []notebook.Cell
	Labels map[string]string
	Mark   string
}

func (h *Helper) open(p page) any {
	*h = Helper{
		cells: p.Cells, labels: p.Labels, mark: p.Mark,
		author: notebook.New(p.Cells), authorFingerprints: map[string]string{},
	}
	h.edited = h.author
	return nil
}

func (h *Helper) label(key string) string {
	if text, ok := h.labels[key]; ok {
		return text
	}
	return key
}

type snippet struct{ Code string }

// tokens returns the class and the text of each token.
func tokens(s snippet) [][2]string {
	all := [][2]string{}
	for token := range highlight.GoTokens(s.Code) {
		all = append(all, [2]string{token.Class, token.Text})
	}
	return all
}
