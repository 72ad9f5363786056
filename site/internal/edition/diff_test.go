package edition

import (
	"slices"
	"strings"
	"testing"
)

func TestMarkChanges(t *testing.T) {
	// A line is a word. In the marks, + is changed, ^ and _ are cuts above and below, and . is none.
	signs := strings.NewReplacer(changed, "+", cutAbove, "^", cutBelow, "_")
	for _, c := range []struct{ before, after, want string }{
		{"a b c", "a b c", "..."},
		{"a b c", "a x c", ".+."},
		{"a c", "a b c d", ".+.+"},
		{"a b c", "a c", ".^"},
		{"a b c", "a b", "._"},
		{"a b", "for \ta \tb }", "+..+"},
		{"f \ta } x", "f \tif \t\ta \t} } y", ".+.+.+"},
		{"x } } a y", "z a } } w", "+.+++"},
		{"a } b", "a b", ".."},
		{"a b", "a  b", "..."},
		{"x a } y }", "z a } w } v", "+..+.+"},
		{"", "a", "+"},
		{"a", "", ""},
	} {
		var got strings.Builder
		for _, mark := range markChanges(strings.ReplaceAll(c.before, " ", "\n"), strings.ReplaceAll(c.after, " ", "\n")) {
			if mark == "" {
				mark = "."
			}
			got.WriteString(signs.Replace(mark))
		}
		if got.String() != c.want {
			t.Errorf("from %q to %q: got %s, want %s", c.before, c.after, &got, c.want)
		}
	}
}

func TestMarkChangesInHugeCells(t *testing.T) {
	marks := markChanges("same\n"+strings.Repeat("a\n", 100_000)+"end", "same\n"+strings.Repeat("b\n", 100_000)+"end")
	if got := slices.Compact(marks); !slices.Equal(got, []string{"", changed, ""}) {
		t.Errorf("got runs of %q", got)
	}
}

func TestPackages(t *testing.T) {
	got := Packages([]string{"bishops.Safe", "example.com/x/internal/flags.Search.Set", "bishops.Attacks"})
	if want := []string{"bishops", "flags"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
