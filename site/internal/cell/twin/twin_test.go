package twin

import (
	"slices"
	"strings"
	"testing"
)

func TestAgreement(t *testing.T) {
	for _, c := range []struct {
		cell, twin string
		agree      bool
	}{
		{"[0 4 7] true\n", "[0, 4, 7] True", true},
		{"[{1 2} {3 4}]", "[(1,2),(3,4)]", true},
		{"해: 92개", "해 92 개.", true},
		{"[0 4 7]", "047", false},
		{"1 2", "2 1", false},
		{"found 92", "92", false},
		{"92", "92 92", false},
		{"92", "", false},
		{"-1 [-2]", "~1 [−2]", true},
		{"x=-1", "x = ~1", true},
		{"-1", "1", false},
		{"[3 -1]", "[3,1]", false},
		{"i-j i-1 pos[0]-1 1-8", "i - j, i - 1, pos[0] - 1, 1 to8", false},
		{"i-j i-1 pos[0]-1 1-8", "i - j, i - 1, pos[0] - 1, 1–8", true},
		{"i-1", "i -1", false},
		{"---3--- +4", "3 4", true},
		{"1000", "1,000", true},
		{"(2,057 calls), -1,234,567.", "2057 calls ~1234567", true},
		{"1000", "[1,000]", false},
		{"1200", "1 200", false},
		{"[1 200]", "[1,200]", true},
		{"1 200 300", "1,200,300", true},
		{"5 1200", "5,1,200", false},
		{"0110", "110", false},
		{"2 2.5 1e+06 -0.001", "2.0 2.50 1000000.0 ~1E~3", true},
		{"3.14", "3 14", false},
		{"3.14", "3.15", false},
		{"12345678901234567890", "12345678901234567891", false},
		{"", "anything", true},
		{". .\n", "Q .", false},
	} {
		if got := Differ(c.twin, c.cell); (got == "") != c.agree {
			t.Errorf("cell %q, twin %q: the difference is %q", c.cell, c.twin, got)
		}
	}
	const want = `it prints "93" (line 2: "count = 93"), where the cell prints "92" (line 1: "n: 8, count: 92")`
	if got := Differ("n = 8\ncount = 93\n", "n: 8, count: 92\n"); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestStatement(t *testing.T) {
	const trace = "1\nTraceback:\n  File \"a.py\"\nKeyError: 'k'\n"
	for _, c := range []struct {
		Statement
		printed string
		holds   bool
	}{
		{Statement{Text: "boards: 0\nok"}, "boards: 0 \r\nok\r\n", true},
		{Statement{Text: "boards: 0"}, "boards 0\n", false},
		{Statement{Text: "boards: 0"}, "boards: 0\nmore\n", false},
		{Statement{Text: "boards: 0\nmore"}, "boards: 0\n", false},
		{Statement{Fails: true, Text: "1\nKeyError"}, trace, true},
		{Statement{Fails: true, Text: "KeyError\nTraceback"}, trace, false},
	} {
		if got := c.Differ(c.printed); (got == "") != c.holds {
			t.Errorf("%+v of %q: the difference is %q", c.Statement, c.printed, got)
		}
	}
}

func TestShow(t *testing.T) {
	for _, c := range []struct {
		name, code, shown string
		line              int // of the fault
	}{
		{"a.py", "\na = 1\n\n", "a = 1", 0},
		{"a.py", "a\n# show\n\n  b\n\n  #End  show\nc\n", "  b", 0},
		{"a.py", "a\n# show\nb\n# end show\nc\n# show\nd\n", "b\n\nd", 0},
		{"a.py", "a  # show\n# show the board\n", "a  # show\n# show the board", 0},
		{"a.py", "k += 1  # type: ignore[misc]  # noqa: F823\nb  # why\n", "k += 1\nb  # why", 0},
		{"a.sml", "a\n(* show *)\n# show\n(*end show*)\nc\n", "# show", 0},
		{"a.py", "a\n# end show\n", "", 2},
		{"a.py", "# show\na\n# show\n", "", 3},
		{"a.py", "a\n# show\n", "", 2},
		{"a.py", "", "", 1},
	} {
		if shown, line, err := LanguageOf(c.name).Show(c.code); shown != c.shown || line != c.line || (err != nil) != (c.line > 0) {
			t.Errorf("%q shows %q, with %v on line %d", c.code, shown, err, line)
		}
	}
}

func TestLoads(t *testing.T) {
	files := strings.Fields("data.txt ml/lib.sml py/board.py py/kit/__init__.py py/kit/draw.py py/lib.py py/solve.py")
	for _, c := range []struct{ name, code, want string }{
		{"a.py", "import sys, board as b  # not lib", "py/board.py"},
		{"a.py", "from board import (\n  solve,\n)", "py/board.py"},
		{"a.py", "def f():\n    from kit import draw", "py/kit/__init__.py py/kit/draw.py"},
		{"a.py", "from . import lib", "py/lib.py"},
		{"a.py", "# it's solve.py\nopen('../data.txt')", "data.txt"},
		{"a.sml", `(* import board *) fun f (x: 'a) = x; use "lib.sml";`, "ml/lib.sml"},
	} {
		if got := LanguageOf(c.name).Loads(c.code, files); !slices.Equal(got, strings.Fields(c.want)) {
			t.Errorf("%q loads %q, want %s", c.code, got, c.want)
		}
	}
}

func TestShell(t *testing.T) {
	twin := Twin{Language: LanguageOf("a.sml"), Path: "ml/-it's $x.sml", Dir: "ml", Input: "ml/a.stdin"}
	if got, want := twin.Shell(), `poly --script './-it'\''s $x.sml' < a.stdin`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func FuzzText(f *testing.F) {
	f.Add("# show\nfrom a import (b)\n1,000 ~2.5e3 i-1\n# end show\n", "1000 -2500 i 1")
	f.Fuzz(func(t *testing.T, a, b string) {
		if difference := Differ(a, a); difference != "" {
			t.Errorf("a text differs from itself: %s", difference)
		}
		if strings.TrimSpace(a) != "" && strings.TrimSpace(b) != "" && (Differ(a, b) == "") != (Differ(b, a) == "") {
			t.Error("agreement holds only one way")
		}
		for _, language := range Languages {
			language.Loads(a, []string{b})
			if shown, _, err := language.Show(a); (shown == "") != (err != nil) {
				t.Errorf("shows %q, with the error %v", shown, err)
			}
		}
	})
}
