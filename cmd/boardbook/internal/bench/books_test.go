package bench

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func write(b *testing.B, path, text string) {
	b.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		b.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		b.Fatal(err)
	}
}

// fresh returns a number that no cache has seen.
func fresh() int { return rand.IntN(1 << 30) }

var words = strings.Fields(`the a queen column row search tries each square and steps back when no safe one is left
	so that every board **counts** once in *order* with ` + "`pos[i]` `flag`" + ` 퀸을 놓고 대각선을 확인한 다음 돌아갑니다`)

const listing = `// place%[1]d fills the columns from i on.
func place%[1]d(pos []int, i int, rows map[int]bool) (found int) {
	if i == len(pos) {
		fmt.Printf("board %[1]d: %%v\n", pos)
		return 1
	}
	for j := range len(pos) {
		if rows[j] || j+i == %[1]d {
			continue
		}
		pos[i], rows[j] = j, true
		found += place%[1]d(pos, i+1, rows)
		rows[j] = false
	}
	return found
}
`

// prosePage returns about 11 KB of Markdown: eight sections, each with three
// paragraphs, a list and a Go listing. No two listings of a book are the same.
func prosePage(number int, fence string) string {
	random := rand.New(rand.NewPCG(1, uint64(number)))
	sentence := func(length int) string {
		picked := make([]string, length)
		for i := range picked {
			picked[i] = words[random.IntN(len(words))]
		}
		return "Here " + strings.Join(picked, " ") + " too."
	}
	var text strings.Builder
	fmt.Fprintf(&text, "---\ntitle: Page %d\n---\n\n", number)
	for section := range 8 {
		fmt.Fprintf(&text, "## Section %d\n\n", section)
		for range 3 {
			fmt.Fprintf(&text, "%s\n%s\n\n", sentence(20), sentence(20))
		}
		fmt.Fprintf(&text, "- %s\n- %s\n\n", sentence(8), sentence(8))
		fmt.Fprintf(&text, "```%s\n%s```\n\n", fence, fmt.Sprintf(listing, 8*number+section))
	}
	return text.String()
}

const shownOnly = `go {mode="norun"}`

func lessonFile(book string, number int) string {
	return filepath.Join(book, "lessons", fmt.Sprintf("%04d-page%d", number, number), "en.md")
}

// proseBook writes a book of pages whose Go is highlighted but not run.
func proseBook(b *testing.B, pages int) string {
	book := b.TempDir()
	for number := range pages {
		write(b, lessonFile(book, number), prosePage(number, shownOnly))
	}
	return book
}

// hugoSite writes the same pages for Hugo, with a layout that does less than
// Boardbook's theme: no search index, no scripts and no list of lessons.
func hugoSite(b *testing.B, pages int) string {
	dir := b.TempDir()
	write(b, filepath.Join(dir, "hugo.toml"), `title = "Bench"
disableKinds = ["taxonomy", "term", "rss", "sitemap"]
[markup.highlight]
noClasses = false
`)
	write(b, filepath.Join(dir, "layouts", "_default", "single.html"),
		`<!doctype html><title>{{.Title}}</title><nav>{{.TableOfContents}}</nav><h1>{{.Title}}</h1>{{.Content}}`)
	write(b, filepath.Join(dir, "layouts", "_default", "list.html"),
		`<!doctype html><title>{{.Title}}</title>{{range .Pages}}<a href="{{.RelPermalink}}">{{.Title}}</a>{{end}}`)
	for number := range pages {
		write(b, filepath.Join(dir, "content", fmt.Sprintf("page%d.md", number)), prosePage(number, "go"))
	}
	return dir
}

// cellPage returns a lesson of ten small cells. The first prints first, and
// each of the others a number made from rest.
func cellPage(number, first, rest int) string {
	text := fmt.Sprintf("# Cells %d\n", number)
	for cell := range 10 {
		value := rest + 10*number + cell
		if cell == 0 {
			value = first
		}
		text += fmt.Sprintf("\n```go {#c%d}\nimport \"fmt\"\n\nsum := %d\nfor i := range 10 {\n\tsum += i\n}\nfmt.Println(\"sum\", sum-45)\n```\n",
			cell, value)
	}
	return text
}

// cellBook writes a book of 100 cells, all different and all new.
func cellBook(b *testing.B) (book string, rest int) {
	book, rest = b.TempDir(), fresh()
	for number := range 10 {
		write(b, lessonFile(book, number), cellPage(number, fresh(), rest))
	}
	return book, rest
}
