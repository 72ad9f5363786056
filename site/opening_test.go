package site

import (
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func (b *servedBook) get(path string, accept ...string) string {
	request, _ := http.NewRequestWithContext(b.t.Context(), http.MethodGet, b.url+path, nil)
	request.Header["Accept"] = accept
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		b.t.Fatal(err)
	}
	defer response.Body.Close()
	body, _ := io.ReadAll(response.Body)
	return string(body)
}

// A gate holds up a cell until the test opens it.
type gate string

// cell returns one that waits at the gate, and then runs the code.
func (g gate) cell(attributes, code string) string {
	return fmt.Sprintf("```go {#held timeout=\"1h\" %s}\nimport \"os\"\nimport \"time\"\n\nos.WriteFile(%q, nil, 0o666)\n"+
		"for _, err := os.Stat(%q); err != nil; _, err = os.Stat(%[3]q) {\n\ttime.Sleep(time.Millisecond)\n}\n%s\n```\n",
		attributes, g+".reached", g+".open", code)
}

func (g gate) await(b *servedBook) {
	for _, err := os.Stat(string(g) + ".reached"); err != nil; _, err = os.Stat(string(g) + ".reached") {
		if len(b.builds) > 0 {
			b.t.Fatalf("the build ended before the gate: %v", <-b.builds)
		}
		time.Sleep(10 * time.Millisecond)
	}
}

func (g gate) open(t *testing.T) {
	if err := os.WriteFile(string(g)+".open", nil, 0o666); err != nil {
		t.Fatal(err)
	}
}

func TestServeShowsTheRequestedPageFirst(t *testing.T) {
	t.Parallel()
	g := gate(filepath.Join(t.TempDir(), "gate"))
	b := serveBook(t, map[string]string{
		"lessons/1-slow/ko.md":  "# 느림\n\n" + g.cell("", "println(`at` + `last`)"),
		"lessons/2-quick/ko.md": "# 빠름\n\n```go {#x}\nprintln(`soon` + `er`)\n```\n\n[없음](#none)\n",
		"lessons/3-prose/ko.md": "# 글\n\n셀이 없습니다.\n",
	})
	g.await(b)
	b.has("ko/", 200, "느림")
	b.has("ko/prose.html", 200, "셀이 없습니다.")
	b.has("ko/quick.html", 200, "sooner")

	if body := b.get("ko/slow.html", "text/html"); !strings.Contains(body, "셀을 실행하고 있습니다") {
		t.Errorf("a page that is not done shows %s", body)
	}

	events, err := http.Get(b.url + ".boardbook/events")
	if err != nil {
		t.Fatal(err)
	}
	defer events.Body.Close()
	status := make([]byte, 1000)
	if _, _ = events.Body.Read(status); !strings.Contains(string(status), `"warnings":[{"place":"lessons/2-quick/ko.md:7"`) {
		t.Errorf("pages are told %s", status)
	}

	g.open(t)
	b.has("downloads/ko/slow.ipynb", 200, "atlast")
	b.built("")
	b.has("ko/slow.html", 200, "atlast")
}

func TestServeShowsAFaultBeforeTheOtherCellsEnd(t *testing.T) {
	t.Parallel()
	g := gate(filepath.Join(t.TempDir(), "gate"))
	b := serveBook(t, map[string]string{
		"lessons/1-a/en.md": "# A\n\n```go {#x}\nprintln(nothing)\n```\n",
		"lessons/2-b/en.md": "# B\n\n" + g.cell("", ""),
	})
	b.has("en/a.html", 500, "undefined: nothing")
	b.save("lessons/1-a/en.md", "# A\n\n```go {#x}\nprintln(`fi` + `xed`)\n```\n")
	for deadline := time.Now().Add(3 * time.Minute); !strings.Contains(b.get("en/a.html"), "fixed"); {
		if time.Now().After(deadline) {
			t.Fatal("the page was not built again")
		}
		time.Sleep(10 * time.Millisecond)
	}
	g.open(t)
	b.built("")
}

func TestServeOutlivesItsCache(t *testing.T) {
	t.Parallel()
	g := gate(filepath.Join(t.TempDir(), "gate"))
	// The cell ends well without its file, and that result must not be kept.
	b := serveBook(t, map[string]string{
		"lessons/1-a/word.txt": "intact",
		"lessons/1-a/en.md":    "# A\n\n" + g.cell(`files="word.txt"`, "word, _ := os.ReadFile(`word.txt`)\nprintln(`read ` + string(word))"),
	})
	g.await(b)
	if err := os.RemoveAll(b.cache); err != nil {
		t.Skip("this system keeps a running program:", err)
	}
	g.open(t)
	b.built("")
	b.has("en/a.html", 200, "read intact")
}
