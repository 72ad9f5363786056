package edition_test

import (
	"encoding/json"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"example.com/boardbook/site/internal/cell/label"
	"example.com/boardbook/site/internal/cell/notebook"
	"example.com/boardbook/site/internal/cell/output"
	"example.com/boardbook/site/internal/edition"
	"example.com/boardbook/site/internal/read/lesson"
)

// In the text, ' stands for a backtick.
const quiz = `# Quiz

How *many*?

'''go {#pot predict="n"}
n := 2
'''

It is '{go} n'.

> [!QUESTION] Which is even? {#even}
> - [x] '{go} n'
> - [ ] This:
>   '''text
>   2*k + 1
>   '''
>
>   Secret.

## Odd

> [!QUESTION] Which is odd?
> - [x] one
> - [x] three
`

// quizPage returns the English page of a lesson in which n is 2.
func quizPage(t *testing.T, english, korean string) *edition.Page {
	t.Helper()
	folder := fstest.MapFS{
		"lessons/1-quiz/en.md": {Data: []byte(strings.ReplaceAll(english, "'", "`"))},
		"lessons/1-quiz/ko.md": {Data: []byte(strings.ReplaceAll(korean, "'", "`"))},
	}
	book, problems := lesson.Load(folder)
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	page := book.Lessons[0].Page("en")
	value := output.Record{Kind: output.KindValue, Data: json.RawMessage(`{"expr":"n","text":"2"}`)}
	return edition.Sources{
		Book: book, Folder: folder, Labels: func(string) label.Set { return label.Set{} },
		Runs: map[*lesson.Page]notebook.Executed{
			page: {Cells: page.Cells, Results: map[string]output.Result{"pot": {Records: []output.Record{value}}}},
		},
	}.Edition("en").Page("quiz")
}

func TestCodeInAQuestion(t *testing.T) {
	text := strings.NewReplacer("How *many*?", "How many in *'n'*?", "Which is even?", "Is 'n' or 'n + 1' even, given 'n'?").Replace(quiz)
	got := quizPage(t, text, text).Questions()
	for i, want := range []string{"How many in |n|?", "Is |n| or |n + 1| even, given |n|?", "Which is odd?"} {
		if parts := strings.Join(got[i].Parts, "|"); parts != want {
			t.Errorf("the parts are %q, want %q", parts, want)
		}
	}
}

func TestQuestions(t *testing.T) {
	page := quizPage(t, quiz, quiz)
	got := page.Questions()
	for i := range got {
		got[i].Stamps, got[i].Parts = nil, nil
	}
	want := []edition.Question{
		{ID: "predict-pot", Anchor: "predict-pot", Text: "How many?", Answer: "2"},
		{ID: "even", Anchor: "even", Text: "Which is even?", Answer: "2", Choices: []edition.Choice{
			{Letter: "A", Text: "2", Right: true}, {Letter: "B", Text: "This: 2*k + 1"},
		}},
		{ID: "question-odd-1", Anchor: "question-odd-1", Text: "Which is odd?", Answer: "one; three", Choices: []edition.Choice{
			{Letter: "A", Text: "one", Right: true}, {Letter: "B", Text: "three", Right: true},
		}},
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("the questions are\n%+v\nwant\n%+v", got, want)
	}
	held := edition.Section{ID: "after-predict-pot", Text: "It is 2. Which is even? 2 This:", Code: "2*k + 1", Spoils: true}
	if first := page.Sections()[0]; first.Text != "How many?" || !reflect.DeepEqual(first.Held, []edition.Section{held}) {
		t.Errorf("the first section is %+v", first)
	}
}

func TestStampsChangeWithWhatIsAsked(t *testing.T) {
	before := quizPage(t, quiz, quiz).Questions()
	for _, test := range []struct {
		old, new string
		changed  []string
	}{
		{"Secret.", "Another reason.", nil},
		{"Which is even?", "Which one is even?", nil},
		{"How *many*?", "Guess.", nil},
		{"Which is odd?", "Which is prime?", []string{"question-odd-1"}},
		{"2*k + 1", "2*k - 1", []string{"even"}},
		{"[ ] This", "[x] This", []string{"even"}},
		{"one\n> - [x] three", "three\n> - [x] one", []string{"question-odd-1"}},
		{`predict="n"`, `predict="n+1"`, []string{"predict-pot"}},
	} {
		edited := strings.Replace(quiz, test.old, test.new, 1)
		var changed []string
		for i, q := range quizPage(t, edited, edited).Questions() {
			if !slices.Contains(q.Stamps, before[i].Stamps[0]) {
				changed = append(changed, q.ID)
			}
		}
		if !slices.Equal(changed, test.changed) {
			t.Errorf("%q for %q changes the stamps of %q, want %q", test.new, test.old, changed, test.changed)
		}
	}
}
