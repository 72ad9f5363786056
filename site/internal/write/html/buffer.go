package html

import (
	"bytes"
	"strings"

	"github.com/yuin/goldmark/util"
)

// A Buffer collects the HTML that is too plentiful for html/template, which
// takes several times as long. It is a util.BufWriter, so that goldmark can take
// turns writing to it.
type Buffer struct{ bytes.Buffer }

// Buffered implements util.BufWriter.
func (*Buffer) Buffered() int { return 0 }

// Flush implements util.BufWriter.
func (*Buffer) Flush() error { return nil }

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
