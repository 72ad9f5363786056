package trace

import (
	"strings"
	"testing"

	"example.com/boardbook/solver/diagram"
)

func TestStills(t *testing.T) {
	labels := func(label string) string { return strings.Replace(label, "still.caption", "{0}: {1}", 1) }
	for name, moments := range map[string]string{
		"searches/queens":       "refusal descent backtrack solution",
		"searches/blocked":      "backtrack",
		"searches/sudoku":       "refusal solution",
		"searches/coloring":     "refusal solution backtrack",
		"searches/permutations": "refusal solution backtrack",
		"searches/subsets":      "descent backtrack solution",
		"steps/recursion":       "start solution return end",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			figures, err := Stills(readExample(t, "testdata/"+name+".txtar").records(t), labels)
			if err != nil {
				t.Fatal(err)
			}
			var all string
			for _, figure := range figures {
				text, err := diagram.Text(figure, labels)
				if err != nil {
					t.Error(err)
				}
				all += text
			}
			rest := all
			for moment := range strings.FieldsSeq(moments) {
				var found bool
				if _, rest, found = strings.Cut(rest, "still."+moment); !found {
					t.Fatalf("want %s, in that order, in\n%s", moments, all)
				}
			}
		})
	}
}
