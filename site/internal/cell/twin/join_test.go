package twin

import (
	"maps"
	"slices"
	"strings"
	"testing"
)

func TestJoined(t *testing.T) {
	files := map[string][]byte{
		"ml/a.sml":   []byte("val a = 1\n"),
		"ml/b.sml":   []byte("use \"a.sml\";\r\n\n(* show *)\nval b = a;\n(* end show *)\n"),
		"ml/x.stdin": []byte("7\n"),
	}
	for _, c := range []struct{ code, want, gone string }{
		{"use \"b.sml\";\n\nval c = b\n", "val a = 1;\n\nval b = a;\n\nval c = b\n", "ml/a.sml ml/b.sml"},
		{"use \"a.sml\";\nval a = 2;\nuse \"./b.sml\";", "val a = 1;\n\nval a = 2;\nval a = 1;\n\nval b = a;\n\n", "ml/a.sml ml/b.sml"},
		// These stay as they are.
		{code: "(* show *)\nval c = 1\n"},
		{code: "use \"missing.sml\";\n"},
		{code: "use \"a.sml\";\nval () = use \"b.sml\"\n"},
	} {
		before := Twin{Language: LanguageOf("main.sml"), Path: "ml/main.sml", Dir: "ml", Code: c.code, Files: maps.Clone(files)}
		before.Files[before.Path] = []byte(c.code)
		if c.want == "" {
			c.want = c.code
		}
		after := before.Joined()
		gone := slices.DeleteFunc(slices.Sorted(maps.Keys(before.Files)), func(name string) bool { return after.Files[name] != nil })
		if after.Code != c.want || string(after.Files[after.Path]) != c.want || strings.Join(gone, " ") != c.gone {
			t.Errorf("%q became %q without %q, want %q without %q", c.code, after.Code, gone, c.want, c.gone)
		}
	}
}

func TestAJoinedTwinRunsInItsOwnFolder(t *testing.T) {
	files := map[string][]byte{"ml/main.sml": []byte(`use "ml/a.sml";`), "ml/a.sml": []byte("val a = 1"), "x.stdin": []byte("7")}
	joined := Twin{Language: LanguageOf("main.sml"), Path: "ml/main.sml", Dir: ".", Files: files, Input: "x.stdin"}.Joined()
	if got := joined.Shell(); got != "poly --script main.sml < x.stdin" || len(joined.Files) != 2 || string(joined.Files["ml/x.stdin"]) != "7" {
		t.Errorf("the command is %s, among %q", got, joined.Files)
	}
}

func FuzzJoined(f *testing.F) {
	f.Add("use \"b.sml\";\nval a = 1", "use \"a.sml\";\nuse \"b.sml\";\n")
	f.Fuzz(func(t *testing.T, a, b string) {
		before := Twin{Language: LanguageOf("a.sml"), Path: "a.sml", Dir: ".", Code: a, Files: map[string][]byte{"a.sml": []byte(a), "b.sml": []byte(b)}}
		after := before.Joined()
		if after.Files["b.sml"] == nil && len(after.Loads(after.Code, []string{"b.sml"})) > 0 {
			t.Errorf("%q loads a file that it was not given", after.Code)
		}
		if string(before.Files["a.sml"]) != a || string(after.Files["a.sml"]) != after.Code {
			t.Error("a twin's code is not its file")
		}
	})
}
