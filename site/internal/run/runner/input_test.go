package runner

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/boardbook/site/internal/read/lesson"
)

// A shelf is a book of one lesson, which is read and run again and again, as by serve.
type shelf struct {
	t      *testing.T
	dir    string
	loader lesson.Loader
	runner *Runner
}

func newShelf(t *testing.T) *shelf {
	dir := t.TempDir()
	return &shelf{t: t, dir: dir, runner: New(Config{Book: dir, Cache: sharedCache})}
}

// write saves a file of the lesson.
func (s *shelf) write(name, content string) {
	writeFile(s.t, filepath.Join(s.dir, "lessons", "01-a", name), content)
}

// want checks that the transcript has each of the parts, and returns it.
func (s *shelf) want(parts ...string) string {
	s.t.Helper()
	book, problems := s.loader.Load(os.DirFS(s.dir))
	got := problems.String()
	if !problems.Failed() {
		got += transcript(s.t, s.runner, book.Lessons[0].Pages[0].Cells)
	}
	for _, part := range parts {
		if !strings.Contains(got, part) {
			s.t.Errorf("%q is missing from:\n%s", part, got)
		}
	}
	return got
}

func TestResultsFollowInputAndFiles(t *testing.T) {
	const text = `~~~go {#load files="a.csv"}
import ("fmt"; "os")
func load() string { data, _ := os.ReadFile("a.csv"); return string(data) }
~~~
~~~go {#user}
var word string
fmt.Scan(&word)
fmt.Println(word, load())
~~~
~~~text {input="user"}
WORD
~~~
~~~go {#other}
entries, _ := os.ReadDir(".")
fmt.Println(len(entries), "files")
~~~
`
	s := newShelf(t)
	s.write("en.md", text)
	s.want(`"a.csv", which is not in lessons/01-a`)
	s.write("a.csv", "one")
	s.want("user: WORD one", "other: 0 files")
	s.write("a.csv", "two")
	s.want("user: WORD two")
	s.write("en.md", strings.Replace(text, "WORD", "again", 1))
	s.want("user: again two")
	s.write("a.csv", strings.Repeat("x", 8<<20+1))
	s.want("larger than 8 MiB")
}

func TestAdviceOnFiles(t *testing.T) {
	s := newShelf(t)
	for _, name := range []string{"a.csv", "b.csv", "c.csv", "d.csv", "e.csv", "f.csv"} {
		s.write(name, "x")
	}
	s.write("en.md", `~~~go {#fatal}
import ("fmt"; "log"; "os")
if _, err := os.Open("a" + ".csv"); err != nil { log.Fatal(err) }
~~~
~~~go {#careless}
data, _ := os.ReadFile("./b.csv")
fmt.Println(data[0])
~~~
~~~go {#calm}
_, err := os.Open("c.csv")
fmt.Println(err)
~~~
~~~go {#embedder}
import _ "embed"
//go:embed d.csv
var d string
fmt.Println(d)
~~~
~~~go {#loader}
func load() { if _, err := os.Open("e.csv"); err != nil { panic(err) } }
~~~
~~~go {#user}
load()
~~~
~~~go {#second files="a.csv"}
if _, err := os.Open("b.csv"); err != nil { panic(err) }
~~~
~~~go {#silent}
text, _ := os.ReadFile("f.csv")
println(len(text))
~~~
~~~go {#writer}
os.WriteFile("f.csv", nil, 0o600)
os.ReadFile("f.csv")
~~~
~~~go {#jupyter}
1 + 2
~~~
~~~go {#typo}
import "encoding/jsno"
jsno.Valid(nil)
~~~
~~~go {#absent}
_, err := os.Open("nowhere.csv")
panic(err)
~~~
`)
	got := s.want(`add files="a.csv" to cell fatal`, `add files="b.csv" to cell careless`,
		`warning: cell calm could not open a file that lies beside the lesson; add files="c.csv"`,
		`give it files="d.csv", and call os.ReadFile("d.csv")`, `add files="e.csv" to cell loader`, `add b.csv to the files= of cell second`, "did you mean encoding/json?",
		`add files="f.csv" to cell silent`, "each cell starts in a new folder", "pass it to fmt.Println")
	if strings.Contains(got, `files="nowhere`) || strings.Contains(got, "cell writer") || strings.Contains(got, "run: false") {
		t.Errorf("some advice does not apply:\n%s", got)
	}
}

func TestFragmentsSuggestListings(t *testing.T) {
	const text = "~~~go\nx := ...\n~~~\n~~~go\nreturn err\n~~~\n~~~go\nuse(it)\n~~~\n~~~go {#whole mode=run}\nprintln(1)\n~~~\n"
	s := newShelf(t)
	s.write("en.md", text)
	s.want("en.md:1: warning: 3 cells do not compile", "run: false")
	s.write("../book.yaml", "run: false\n")
	if got := s.want(); got != "whole: 1\n" {
		t.Errorf("with run: false, got:\n%s", got)
	}
}
