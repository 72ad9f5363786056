package edition_test

import (
	"encoding/json"
	"errors"
	"io/fs"
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"example.com/boardbook/site/internal/block"
	"example.com/boardbook/site/internal/cell/label"
	"example.com/boardbook/site/internal/cell/notebook"
	"example.com/boardbook/site/internal/cell/output"
	"example.com/boardbook/site/internal/edition"
	"example.com/boardbook/site/internal/read/lesson"
)

// In the text, ' stands for a backtick.
const soup = `---
labels: {page: own}
---
# Soup

'''go {#pot}
n := 2
'''

It feeds '{go} n'. ![A pot](pot.svg "Iron &amp; tin")

'''text {caption="The recipe"}
water
'''

## For '{go} n' {#serving}

> [!EXERCISE] Pour
> Fill a bowl.

'''go {#pour mode="exercise" diff="pot"}
n := 2
pour()
'''

> [!HINT]
> Tilt.

> [!HINT]
> Tilt more.

'''go {#poured solution="pour"}
secret()
'''

'''go {#taste check="pour"}
taste()
'''

> [!NOTE]
> It is hot.
`

// sources returns a book of two lessons, of which only the first has run.
func sources(t *testing.T) edition.Sources {
	t.Helper()
	folder := fstest.MapFS{
		"lessons/book.yaml":       {Data: []byte("title: Meals\nurl: https://example.org/meals\n")},
		"lessons/labels.en.yaml":  {Data: []byte("book: book\npage: book\n")},
		"lessons/00-soup/en.md":   {Data: []byte(strings.ReplaceAll(soup, "'", "`"))},
		"lessons/00-soup/pot.svg": {Data: []byte("<svg/>")},
		"lessons/70-bread/en.md":  {Data: []byte("# Bread\n\n```go\nn := 1\n```\n\nBake `{go} n`.\n")},
	}
	book, problems := lesson.Load(folder)
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	first := book.Lessons[0].Pages[0]
	value := output.Record{Kind: output.KindValue, Data: json.RawMessage(`{"expr":"n","text":"2"}`)}
	return edition.Sources{
		Book: book, Folder: folder,
		Labels: func(string) label.Set {
			return label.Set{"theme": "theme", "book": "theme", "callout.note": "Note", "callout.hint-number": "Hint {0}"}
		},
		Runs: map[*lesson.Page]notebook.Executed{
			first: {Cells: first.Cells, Results: map[string]output.Result{"pot": {Records: []output.Record{value}}}},
		},
	}
}

func TestEdition(t *testing.T) {
	e := sources(t).Edition("en")
	if e.Title != "Meals" || e.URL != "https://example.org/meals/" {
		t.Errorf("the settings are %q, %q", e.Title, e.URL)
	}
	if want := []edition.Entry{{Number: 0, Slug: "soup", Title: "Soup", Lang: "en"}, {Number: 1, Slug: "bread", Title: "Bread", Lang: "en"}}; !reflect.DeepEqual(e.Contents, want) {
		t.Errorf("the contents are %v", e.Contents)
	}
	if l := e.Page("soup").Labels; l["theme"] != "theme" || l["book"] != "book" || l["page"] != "own" || e.Page("bread").Labels["page"] != "book" {
		t.Errorf("the labels are %v and %v", l, e.Page("bread").Labels)
	}
	image, err := e.Attachment("files/soup/pot.svg")
	if err != nil {
		t.Fatal(err)
	}
	if data, err := image.All(); string(data) != "<svg/>" {
		t.Errorf("the image is %q, %v", data, err)
	}
	if _, err := e.Attachment("lessons/book.yaml"); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("a file that no page links to gave %v", err)
	}
}

func TestAPageThatHasNotRun(t *testing.T) {
	s := sources(t)
	page := s.Edition("en").Page("bread")
	if got := page.Description(); got != "Bake …." || !page.Runs() {
		t.Errorf("its description is %q, and it runs: %v", got, page.Runs())
	}
	if !page.Same(s.Edition("en").Page("bread")) {
		t.Error("it differs from itself")
	}
	s.Runs[page.Page] = notebook.Executed{Cells: page.Cells, Results: map[string]output.Result{"auto-1": {}}}
	if page.Same(s.Edition("en").Page("bread")) {
		t.Error("it is the same after it has run")
	}
}

func TestWhatFormatsAsk(t *testing.T) {
	page := sources(t).Edition("en").Page("soup")
	want := []edition.Section{
		{Heading: "Soup", Text: "It feeds 2. A pot Iron & tin The recipe", Code: "n := 2\nwater"},
		{ID: "serving", Heading: "For 2", Text: "It is hot."},
		{ID: "exercise-pour", Heading: "Pour", Text: "Fill a bowl.", Code: "n := 2\npour()"},
	}
	if got := page.Sections(); !reflect.DeepEqual(got, want) {
		t.Errorf("the sections are %+v", got)
	}
	if got := page.CellHeadings(); !maps.Equal(got, map[string]string{"pot": "Soup", "pour": "For 2", "poured": "For 2"}) {
		t.Errorf("the cells stand under %q", got)
	}
	if got := page.Changes(page.CellByID("pour")); !slices.Equal(got, []string{"", "changed"}) {
		t.Errorf("the changes are %q", got)
	}
	exercise := page.Exercise("pour")
	if exercise.Number != 1 || exercise.Level != 3 {
		t.Errorf("the exercise is number %d, at level %d", exercise.Number, exercise.Level)
	}
	var titles []string
	for _, n := range append(slices.Collect(page.Children(exercise.Exercise)), page.Doc.LastChild()) {
		if n, ok := n.(*block.Callout); ok {
			titles = append(titles, page.CalloutTitle(n))
		}
	}
	if !slices.Equal(titles, []string{"Hint 1", "Hint 2", "callout.solution", "Note"}) {
		t.Errorf("the callouts are titled %q", titles)
	}
}
