package output

import (
	"strings"
	"testing"
)

var printed = []struct{ bytes, text, html string }{
	{"1/2\r2/2", "2/2", "2/2"},
	{"long line\rshort\nnext\r\nlast", "shortline\nnext\nlast", "shortline\nnext\nlast"},
	{"long line\r\x1b[Kshort", "short", "short"},
	{"wait\x1b[2K\x1b[G퀸x\b!\a", "퀸!", "퀸!"},
	{"\x1b[1;31m<no>\x1b[0m yes", "<no> yes", `<span class="ink-2 ink-bold">&lt;no&gt;</span> yes`},
	{"\x1b[42;94ma\x1b[49mb\x1b[mc", "abc", `<span class="ink-5 ground-3">a</span><span class="ink-5">b</span>c`},
	{"\x1b[38;2;1;4;31ma\x1b[38;5;9;4mb", "ab", `a<span class="ink-2 ink-line">b</span>`},
	{"\x1b[?25l\x1b]8;;https://example.org\x1b\\link\x1b]8;;\a", "link", "link"},
}

func TestTextIsShownAsByATerminal(t *testing.T) {
	for _, c := range printed {
		result := Result{Records: []Record{{Kind: KindText, Text: c.bytes + "\n"}}}
		if got := Text(result, nil); got != c.text+"\n" {
			t.Errorf("%q as text is %q, want %q", c.bytes, got, c.text)
		}
		if got := HTML(result, nil); !strings.HasSuffix(got, ">"+c.html+"</pre>") {
			t.Errorf("%q as HTML is %q, want %q", c.bytes, got, c.html)
		}
	}
}

func FuzzScreen(f *testing.F) {
	for _, c := range printed {
		f.Add(c.bytes)
	}
	f.Fuzz(func(t *testing.T, bytes string) {
		shown := onScreen(bytes, plainRun)
		if strings.ContainsFunc(shown, isControl) || strings.Count(shown, "\n") != strings.Count(bytes, "\n") {
			t.Errorf("%q is shown as %q", bytes, shown)
		}
	})
}
