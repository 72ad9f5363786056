package site

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/diff"

	"example.com/boardbook/site/internal/cell/notebook"
	"example.com/boardbook/site/internal/cell/output"
	"example.com/boardbook/site/internal/diag"
	"example.com/boardbook/site/internal/edition"
	"example.com/boardbook/site/internal/read/lesson"
	"example.com/boardbook/site/internal/web"
)

var update = flag.Bool("update", false, "rewrite the lessons' pinned outputs")

// lectures holds what the lessons that follow a lecture must keep, whatever
// else is edited: the lecture's steps as anchors, in order, and the results of
// its own programs.
var lectures = map[string]struct {
	steps   string
	results []string
}{
	"queens": {
		"problem counting rule-columns rule-rows subproblems first-try branching divide-and-conquer break-try " +
			"row-flags bounding diagonals two-flags-try last-row-try three-flags why-seven solutions",
		[]string{
			"178,462,987,637,760", "4,426,165,368", "16,777,216", "40,320", "[7 6 5 4 3 2 1 0]", "6,588,344",
			"17,842", "[0 2 4 1 5 6 3 7]", "5,242", "[0 2 4 1 5 7 3 6]", "[0 4 7 5 2 6 1 3]",
			"[1 8 42 140 344 568 550 312 92]", "2,057", "15,720",
		},
	},
	"bishops": {
		"opening problem squares threat safe display states search direct why-slow continuations " +
			"cps-goal cps-empty cps-check cps-place cps-skip cps-stack maximum results",
		[]string{
			"[(6,6) (6,4) (6,3) (6,1) (5,6) (5,1) (3,5) (3,2) (1,6) (1,5) (1,4) (1,3) (1,2) (1,1)]",
			"stack overflow", "Trying 12", "3,949,926", "8,982", "92,479,851,025",
			"1111111\n0000000\n0100000\n0100000\n0000001\n1010001\n1011001",
			"11111111\n00000000\n01000010\n00000000\n00000000\n10000001\n10011001\n10011001",
		},
	},
	"why-faster": {"", []string{"3,949,926", "3,949,663", "9,245", "8,982"}},
}

// TestLessons pins the output of every cell and inline value of the book.
// With -run TestLessons/SLUG it runs, and judges, only the lessons that match.
func TestLessons(t *testing.T) {
	p := openOurBook(t)
	book, found := lesson.Load(p.files)
	english := edition.Sources{Book: book, Labels: web.Labels}.Edition("en")

	// Each selected subtest asks for its pages and waits, so that all run in one batch.
	var pages [][]notebook.Cell
	var executed []notebook.Executed
	for i, l := range book.Lessons {
		t.Run(l.Slug, func(t *testing.T) {
			first := len(pages)
			for _, page := range l.Pages {
				pages = append(pages, page.Cells)
			}
			t.Parallel()
			own := slices.DeleteFunc(slices.Clone(found), func(p diag.Problem) bool { return !strings.HasPrefix(p.File+"/", l.Dir+"/") })
			if len(own) > 0 {
				t.Errorf("the lesson has problems:\n%s", own)
			}
			if executed == nil || own.Failed() {
				t.Fatal("its outputs were not compared")
			}
			// Every language must give the same results, so all are read with the English labels.
			comparePinned(t, l, executed[first:], english.Pages[i].Labels.Text)
		})
	}
	if whole := len(pages) == len(pagesOf(book)); len(found) > 0 && (whole || len(pages) == 0) {
		t.Errorf("the book has problems:\n%s", found)
	}
	executed, faults, err := p.runner.Run(t.Context(), pages, "")
	if err != nil || len(faults) > 0 {
		executed = nil
		t.Errorf("running the lessons: %v\n%s", err, faults)
	}
}

// openOurBook uses the usual cache, except in CI, which must run every cell.
func openOurBook(t *testing.T) *project {
	t.Helper()
	config := Config{Book: ".."}
	if os.Getenv("CI") != "" {
		config.Cache = t.TempDir()
	}
	p, err := open(config)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func comparePinned(t *testing.T, l *lesson.Lesson, executed []notebook.Executed, labels output.Labels) {
	t.Helper()
	golden := filepath.Join("testdata", "lessons", l.Slug+".txt")
	for i, page := range l.Pages {
		got := transcript(executed[i], labels)
		if *update && i == 0 {
			if err := os.WriteFile(golden, []byte(got), 0o666); err != nil {
				t.Fatal(err)
			}
		}
		if want, _ := os.ReadFile(golden); got != string(want) {
			t.Errorf("if this change is meant, run the test with -update:\n%s", diff.Diff(golden, want, page.File, []byte(got)))
		}
		checkLecture(t, page, got)
	}
}

func transcript(run notebook.Executed, labels output.Labels) string {
	var b strings.Builder
	for _, cell := range run.Cells {
		result := run.Results[cell.ID]
		text := output.Text(result, labels)
		for _, expr := range cell.Exprs() {
			value := result.Values()[expr]
			text += fmt.Sprintf("{go} %s = %s\n", expr, value)
		}
		if text != "" {
			fmt.Fprintf(&b, "== %s ==\n%s\n", cell.ID, text)
		}
	}
	return b.String()
}

func checkLecture(t *testing.T, page *lesson.Page, transcript string) {
	t.Helper()
	steps := strings.Fields(lectures[page.Slug].steps)
	var found []string
	for _, heading := range page.Headings {
		if slices.Contains(steps, heading.ID) {
			found = append(found, heading.ID)
		}
	}
	if !slices.Equal(found, steps) {
		t.Errorf("%s has the steps %v, want %v", page.File, found, steps)
	}
	for _, result := range lectures[page.Slug].results {
		if !strings.Contains(transcript, result) {
			t.Errorf("%s does not compute %q", page.File, result)
		}
	}
}
