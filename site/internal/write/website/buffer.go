package website

import (
	"bytes"
	"strings"
	"sync"

	"github.com/yuin/goldmark/util"
)

// A buffer collects the HTML that is too plentiful for html/template, which
// takes several times as long. It is a util.BufWriter, so that goldmark can take
// turns writing to it.
type buffer struct{ bytes.Buffer }

func (*buffer) Buffered() int { return 0 }
func (*buffer) Flush() error  { return nil }

var buffers = sync.Pool{New: func() any { return new(buffer) }}

// write writes markup in which each %s stands for the next argument, escaped
// for text or for an attribute in double quotes.
func (b *buffer) write(markup string, args ...string) {
	for _, arg := range args {
		before, after, _ := strings.Cut(markup, "%s")
		b.WriteString(before)
		b.Write(util.EscapeHTML([]byte(arg)))
		markup = after
	}
	b.WriteString(markup)
}
