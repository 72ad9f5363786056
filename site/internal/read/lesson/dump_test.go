package lesson_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/renderer"
	"github.com/yuin/goldmark/util"

	"example.com/boardbook/site/internal/block"
	"example.com/boardbook/site/internal/diag"
	"example.com/boardbook/site/internal/read/lesson"
)

// files returns a book of alternating names, relative to lessons/, and contents.
func files(pairs ...string) fstest.MapFS {
	fsys := fstest.MapFS{}
	for pair := range slices.Chunk(pairs, 2) {
		fsys["lessons/"+pair[0]] = &fstest.MapFile{Data: []byte(pair[1])}
	}
	return fsys
}

// loadClean loads a book that should have no problems.
func loadClean(t testing.TB, fsys fstest.MapFS) *lesson.Book {
	t.Helper()
	book, problems := lesson.Load(fsys)
	if len(problems) > 0 {
		t.Fatalf("unexpected problems:\n%v", problems)
	}
	return book
}

// sketch renders the nodes of package block as made-up elements.
type sketch struct{}

func (sketch) RegisterFuncs(r renderer.NodeRendererFuncRegisterer) {
	draw := func(w util.BufWriter, _ []byte, n ast.Node, entering bool) (ast.WalkStatus, error) {
		var opening, closing string
		switch n := n.(type) {
		case *block.Cell:
			opening = "<cell " + n.ID + ">\n"
		case *block.Input:
			opening = "<input " + n.Cell + ">\n"
		case *block.Question:
			opening, closing = "<question "+n.ID+">\n", "</question>\n"
		case *block.Choice:
			opening, closing = fmt.Sprintf("<choice %s %t>", n.Letter, n.Right), "</choice>\n"
		case *block.Explanation:
			opening, closing = "<why>\n", "</why>\n"
		case *block.Prediction:
			opening, closing = "<held by "+n.ID()+">\n", "</held>\n"
		case *block.Footnotes:
			opening, closing = "<notes>\n", "</notes>\n"
		case *block.Footnote:
			opening, closing = fmt.Sprintf("<note %d, %d back>\n", n.Number, len(n.Back)), "</note>\n"
		case *block.FootnoteMark:
			opening = "‹" + n.Anchor() + "›"
		case *block.Value:
			opening = "«" + n.Cell + ": " + n.Expr + "»"
		case *block.Formula:
			opening = map[bool]string{false: "⟦", true: "⟦display: "}[n.Display] + n.Words() + "⟧"
		case *block.Callout:
			opening, closing = "<"+string(n.Marker)+">\n", "</"+string(n.Marker)+">\n"
			if n.Titled || n.Folds {
				opening = fmt.Sprintf("<%s titled=%t folds=%t open=%t>\n", n.Marker, n.Titled, n.Folds, n.Open)
			}
		case *block.Exercise:
			opening, closing = fmt.Sprintf("<exercise %s %q>\n", n.ID, n.Title), "</exercise>\n"
		}
		if !entering {
			opening = closing
		}
		_, err := w.WriteString(opening)
		return ast.WalkContinue, err
	}
	for _, kind := range []ast.NodeKind{
		block.KindCell, block.KindInput, block.KindValue, block.KindFormula, block.KindCallout, block.KindExercise,
		block.KindQuestion, block.KindChoice, block.KindExplanation, block.KindPrediction,
		block.KindFootnotes, block.KindFootnote, block.KindFootnoteMark,
	} {
		r.Register(kind, draw)
	}
}

var sketcher = goldmark.New(
	goldmark.WithExtensions(extension.GFM),
	goldmark.WithRendererOptions(renderer.WithNodeRenderers(util.Prioritized(sketch{}, 0))),
).Renderer()

var kinds = slices.Collect(block.Kinds())

func render(page *lesson.Page, n ast.Node) string {
	var b bytes.Buffer
	_ = ast.Walk(n, func(n ast.Node, _ bool) (ast.WalkStatus, error) {
		if !slices.Contains(kinds, n.Kind()) {
			panic(fmt.Sprintf("the page holds a %s, which no format expects; add it to block.Kinds", n.Kind()))
		}
		return ast.WalkContinue, nil
	})
	if err := sketcher.Render(&b, page.Source, n); err != nil {
		return err.Error()
	}
	return b.String()
}

// dump returns everything about a book, as named pieces of text.
func dump(book *lesson.Book, problems diag.List) map[string]string {
	var b strings.Builder
	slug, cell, _ := strings.Cut(book.Cover, "/")
	fmt.Fprintf(&b, "id %s, url %q, cover {%s %s}\n", book.ID, book.URL, slug, cell)
	for _, lang := range book.Languages {
		fmt.Fprintf(&b, "%s: %q %q %v\n", lang, book.Title.In(lang), book.Description.In(lang), book.Labels[lang])
	}
	pieces := map[string]string{"problems": ""}
	for _, l := range book.Lessons {
		fmt.Fprintf(&b, "lesson %s\n", l.Slug)
		for _, page := range l.Pages {
			name := page.Lang + "/" + page.Slug
			pieces[name+".html"] = render(page, page.Top) + render(page, page.Doc)
			pieces[name+".facts"] = facts(page)
		}
	}
	for _, file := range book.Files {
		fmt.Fprintf(&b, "%s from %s\n", file.Path, file.Source)
	}
	pieces["book"] = b.String()
	if len(problems) > 0 {
		pieces["problems"] = problems.String() + "\n"
	}
	return pieces
}

func facts(page *lesson.Page) string {
	var b strings.Builder
	fmt.Fprintf(&b, "title %q, summary %q, labels %v, in %s\n", page.Title, page.Summary, page.Labels, page.TextLang)
	for _, h := range page.Headings {
		fmt.Fprintf(&b, "h%d #%s %q\n", h.Level, h.ID, h.Text)
	}
	for _, cell := range page.Cells {
		data, _ := json.Marshal(cell)
		fmt.Fprintf(&b, "%s:%d %s\n", cell.File, cell.Line, data)
		if cell.From != nil || cell.Caption != "" || cell.Diff != "" {
			fmt.Fprintf(&b, "\tfrom %v, caption %q, diff %q\n", cell.From, cell.Caption, cell.Diff)
		}
		for _, v := range cell.Values {
			fmt.Fprintf(&b, "\t%s:%d %s\n", v.File, v.Line, v.Expr)
		}
	}
	if len(page.Stale) > 0 {
		fmt.Fprintf(&b, "stale %q\n", slices.Sorted(maps.Keys(page.Stale)))
	}
	return b.String()
}

func sameDump(t testing.TB, got, want map[string]string) {
	t.Helper()
	if len(got) != len(want) {
		t.Errorf("got %v, want %v", slices.Sorted(maps.Keys(got)), slices.Sorted(maps.Keys(want)))
	}
	for name := range want {
		if got[name] != want[name] {
			t.Errorf("%s:\n%s\nwant:\n%s", name, got[name], want[name])
		}
	}
}
