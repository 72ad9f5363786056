package lesson_test

import (
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"example.com/boardbook/site/internal/read/lesson"
)

func TestLoaderRedoesOnlyWhatChanged(t *testing.T) {
	fsys := files(
		"01-a/en.md", "# A\n[c](../03-c/en.md#s) ![x](x.png)\n",
		"02-b/en.md", "# B\n",
	)
	var loader lesson.Loader
	before, _ := loader.Load(fsys)
	for _, step := range []struct {
		name, file, text string // an empty text removes the file
		redone           string
	}{
		{"the same bytes", "02-b/en.md", "# B\n", ""},
		{"an edit of the same size", "02-b/en.md", "# D\n", "b"},
		{"litter", "02-b/.en.md.swp", "x", ""},
		{"a link's target appears", "03-c/en.md", "## S\n", "a c"},
		{"its anchor goes", "03-c/en.md", "## T\n", "c"},
		{"an image appears", "01-a/x.png", "x", "a"},
		{"the image goes", "01-a/x.png", "", "a"},
		{"a title", "book.yaml", "title: T\n", ""},
		{"a language appears", "02-b/ko.md", "# 나\n", "a b c"},
		{"a lesson goes", "03-c/en.md", "", "a"},
	} {
		snapshot := dump(before, nil)
		if maps.Copy(fsys, files(step.file, step.text)); step.text == "" {
			delete(fsys, "lessons/"+step.file)
		}
		book, problems := loader.Load(fsys)
		var redone []string
		for _, l := range book.Lessons {
			if l != before.Lesson(l.Slug) {
				redone = append(redone, l.Slug)
			}
		}
		if got := strings.Join(redone, " "); got != step.redone {
			t.Errorf("%s: redid %q, want %q", step.name, got, step.redone)
		}
		sameDump(t, dump(book, problems), dump(lesson.Load(fsys)))
		sameDump(t, dump(before, nil), snapshot)
		before = book
	}
}

func TestAutomaticIDsSurviveEdits(t *testing.T) {
	ids := func(text string) (ids []string) {
		for _, cell := range loadClean(t, files("01-a/en.md", text)).Lessons[0].Pages[0].Cells {
			ids = append(ids, cell.ID)
		}
		return ids
	}
	before := ids("```go\na()\n```\n```go\na()\n```\n")
	after := ids("## New\n\nProse.\n```go\nb()\n```\nMore.\n```go\na()\n```\n")
	if before[0] == before[1] || !slices.Equal(before, after) {
		t.Errorf("ids were %v, and are %v", before, after)
	}
}

// sampleBook returns a book in two languages, of prose with cells and links.
func sampleBook(pages int) fstest.MapFS {
	fsys := files()
	for i := range pages / 2 {
		for lang, prose := range map[string]string{
			"en": "A **queen** attacks every square in its row, so `pos[i]` holds one column for each row of the board.\n",
			"ko": "**퀸(queen)**은 같은 행의 모든 칸을 공격하므로 `pos[i]`에는 행마다 열을 하나만 적어 둡니다.\n",
		} {
			var b strings.Builder
			fmt.Fprintf(&b, "---\nsummary: Lesson %d\n---\n# Lesson %[1]d\n", i)
			for s := range 10 {
				fmt.Fprintf(&b, "\n## Step {#s%d}\n\n%s\n%[2]s[first](../0-l0/%s.md#s%[1]d)\n\n", s, strings.Repeat(prose, 4), lang)
				fmt.Fprintf(&b, "```go {#c%d}\n%s```\n", s, strings.Repeat("for i := range n {\n\tset(i + 1)\n}\n", 5))
			}
			maps.Copy(fsys, files(fmt.Sprintf("%d-l%[1]d/%s.md", i, lang), b.String()))
		}
	}
	return fsys
}

func BenchmarkLoad(b *testing.B) {
	for _, pages := range []int{200, 2000} {
		// A MapFS lists a folder in time proportional to the whole book.
		dir := b.TempDir()
		if err := os.CopyFS(dir, sampleBook(pages)); err != nil {
			b.Fatal(err)
		}
		load := func(b *testing.B, loader *lesson.Loader) {
			if book, problems := loader.Load(os.DirFS(dir)); len(problems) > 0 || len(book.Lessons) != pages/2 {
				b.Fatal(len(book.Lessons), problems)
			}
		}
		b.Run(fmt.Sprintf("pages=%d/first", pages), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				load(b, new(lesson.Loader))
			}
		})
		b.Run(fmt.Sprintf("pages=%d/again", pages), func(b *testing.B) {
			b.ReportAllocs()
			var loader lesson.Loader
			load(b, &loader)
			for b.Loop() {
				load(b, &loader)
			}
		})
	}
}
