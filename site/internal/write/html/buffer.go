package html

import (
	"bytes"
	"strings"
	"sync"

	"github.com/yuin/goldmark/util"
)

// A Buffer collects the HTML that is too plentiful for html/template, which
// takes several times as long. It is a util.BufWriter, so that goldmark can take
// turns writing to it.
type Buffer struct{ bytes.Buffer }

func (*Buffer) Buffered() int { return 0 }
func (*Buffer) Flush() error  { return nil }

var buffers = sync.Pool{New: func() any { return new(Buffer) }}

// Put writes markup in which each %s stands for the next argument, escaped
// for text or for an attribute in double quotes.
func (b *Buffer) Put(markup string, args ...string) {
	for _, arg := range args {
		before, after, _ := strings.Cut(markup, "%s")
		b.WriteString(before)
		b.Write(util.EscapeHTML([]byte(arg)))
		markup = after
	}
	b.WriteString(markup)
}
