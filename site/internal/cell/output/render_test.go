package output

import (
	"strings"
	"testing"

	"example.com/boardbook/site/internal/cell/label"
	"example.com/boardbook/site/internal/web"
)

var english = web.Labels("en")

func TestRendering(t *testing.T) {
	text := func(s string) Record { return Record{Kind: KindText, Text: s} }
	data := func(kind Kind, json string) Record { return Record{Kind: kind, Data: []byte(json)} }
	korean := english.With(label.Set{"output.panic": "패닉", "output.place": "{0} 셀 {1}줄", "wrong": "{0}개뿐입니다"}).Text

	for name, c := range map[string]struct {
		result     Result
		html, text string
	}{
		"nothing to show": {Result{Records: []Record{data(KindValue, "{}"), data(KindTrace, "{}")}}, "", ""},
		"markup is text": {
			Result{Records: []Record{text("<b>&\xff\n")}},
			"<pre class=\"out-text\">&lt;b&gt;&amp;\uFFFD</pre>", "<b>&\xff\n",
		},
		"a first empty line stays": {Result{Records: []Record{text("\na\n")}}, "<pre class=\"out-text\">\n\na</pre>", "\na\n"},
		"long text can be scrolled by keyboard": {
			Result{Records: []Record{text(strings.Repeat("a", 50))}},
			`<pre class="out-text" tabindex="0">` + strings.Repeat("a", 50) + "</pre>", strings.Repeat("a", 50),
		},
		"a reason is translated": {
			Result{Records: []Record{text("a"), data(KindFail, `{"key":"wrong","args":["<7"]}`)}},
			`<pre class="out-text">a</pre><p class="out-reason">&lt;7개뿐입니다</p>`, "a\n<7개뿐입니다\n",
		},
		"a damaged figure": {
			Result{Records: []Record{data(KindFigure, `{"kind":"pie"}`)}},
			`<div class="figs"><p class="out-reason">This picture cannot be drawn: unknown kind of figure &quot;pie&quot;</p></div>`,
			"This picture cannot be drawn: unknown kind of figure \"pie\"\n",
		},
		"a panic": {
			Result{Failure: &Failure{Cause: Panic, Message: "x<0", Places: []Place{{Cell: "try", Line: 1200, Text: "set"}}, More: true}},
			`<div class="out-failure" data-cause="panic"><p class="out-cause">패닉</p><pre class="out-message">x&lt;0</pre>` +
				`<ol class="out-places"><li data-place="try" data-line="1200"><code>set</code> <span>try 셀 1200줄</span></li>` +
				`<li><span>… the rest is left out</span></li></ol></div>`,
			"패닉\nx<0\n  try 셀 1200줄: set\n  … the rest is left out\n",
		},
	} {
		if got := HTML(c.result, korean); got != c.html {
			t.Errorf("%s: HTML is\n%s\nwant\n%s", name, got, c.html)
		}
		if got := Text(c.result, korean); got != c.text {
			t.Errorf("%s: Text is %q, want %q", name, got, c.text)
		}
	}
}

func TestFiguresInARowShareABox(t *testing.T) {
	flags := Record{Kind: KindFigure, Data: []byte(`{"kind":"flags","figure":{"values":[true]}}`)}
	value := Record{Kind: KindValue, Data: []byte("{}")}
	html := HTML(Result{Records: []Record{flags, value, flags, {Kind: KindText, Text: "then"}, flags}}, nil)
	before, after, _ := strings.Cut(html, "</div><pre")
	if strings.Count(before, "<figure") != 2 || strings.Count(after, "<figure") != 1 || strings.Count(html, `class="figs"`) != 2 {
		t.Errorf("want two figures, the text, and one figure: %s", html)
	}
	if svg := SVG(flags, nil); !strings.Contains(svg, "xmlns") || SVG(value, nil) != "" {
		t.Errorf("want a document for the figure and nothing for the value: %s", svg)
	}
}

func TestEveryCauseHasASentence(t *testing.T) {
	for _, cause := range []Cause{Panic, CompileError, Timeout, Exit, OutputLimit, MemoryLimit} {
		if text := Text(Result{Failure: &Failure{Cause: cause}}, english.Text); !strings.HasSuffix(text, ".\n") {
			t.Errorf("%s reads %q", cause, text)
		}
	}
}

func TestAnotherCellsLocalIsExplained(t *testing.T) {
	r := Result{Failure: &Failure{Cause: CompileError, Places: []Place{{Cell: "b", Line: 1, Text: "undefined: x", LocalOf: "a"}}}}
	for _, got := range []string{HTML(r, english.Text), Text(r, english.Text)} {
		if !strings.Contains(got, "local to cell a,") {
			t.Errorf("no explanation in %s", got)
		}
	}
}

func TestShortTextStandsBesideItsBoard(t *testing.T) {
	board := Record{Kind: KindFigure, Data: []byte(`{"kind":"board","figure":{"placement":{"N":2,"Piece":"queen"}}}`)}
	short, long := Record{Kind: KindText, Text: "10\n01\n"}, Record{Kind: KindText, Text: strings.Repeat("1", 60)}
	for _, c := range []struct {
		records []Record
		want    bool
	}{
		{[]Record{short, board}, true}, {[]Record{long, board}, false}, {[]Record{short, board, board}, false},
	} {
		if html := HTML(Result{Records: c.records}, nil); strings.HasPrefix(html, `<div class="out-beside"><pre`) != c.want {
			t.Errorf("beside should be %v in %s", c.want, html)
		}
	}
}

func TestAnOverflowLeavesOutTheDeeperCalls(t *testing.T) {
	f := Failure{Cause: Panic, Message: "fatal error: stack overflow", Places: []Place{{Cell: "a", Line: 1, Text: "main"}}, More: true}
	if got := Text(Result{Failure: &f}, english.Text); !strings.HasSuffix(got, "deeper calls are left out\n  a, line 1: main\n") {
		t.Errorf("the notice does not come before the frames:\n%s", got)
	}
}
