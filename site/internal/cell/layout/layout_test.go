package layout

import (
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"

	"golang.org/x/mod/module"

	"example.com/boardbook/site/internal/cell/notebook"
)

// lookalikes has the form of imports, in a comment and in strings.
const lookalikes = `
// import "kitchen/internal/stove"
const text, quoted = "kitchen/internal/stove", ` + "`\nimport \"kitchen/internal/stove\"`\n"

func kitchen() *Library {
	return NewLibrary("module "+notebook.ModulePath+"\n", map[string]Files{
		notebook.ModulePath + "/solver/show":  {"labels.go": []byte("package show\n")},
		notebook.ModulePath + "/tool":         {"main.go": []byte("not Go")},
		"kitchen/inner":                       {"a.go": []byte("package inner\n\nconst key = `library`\n")},
		"kitchen/internal/stove":              {"a.go": []byte("package stove\n")},
		"kitchen/internal/stove/internal/gas": {"a.go": []byte("package gas\n")},
		"kitchen/internals":                   {"a.go": []byte("package internals\n\nimport _ `kitchen/internal/stove`\n" + lookalikes)},
	}, []Dependency{{"kitchen", "v0.0.0", "1.26"}})
}

func whole(t *testing.T, library *Library, cells ...notebook.Cell) Module {
	t.Helper()
	m, err := New(cells, library).Whole()
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func TestOnlyImportsAreRewritten(t *testing.T) {
	m := whole(t, kitchen(), notebook.Cell{ID: "cook", Code: lookalikes + `
println(gas.On)
import (
	_ "kitchen/internals"
	/* "kitchen/internal" */ "kitchen/internal/stove/internal/gas"
)`})
	for name, imports := range map[string][]string{
		"cook/main.go":                   {"kitchen/inner_/stove/inner/gas", "kitchen/internals"},
		"modules/kitchen/internals/a.go": {"kitchen/inner_/stove"},
	} {
		if source := string(m.Files[name]); !slices.Equal(notebook.Imports(source), imports) || !strings.Contains(source, lookalikes) {
			t.Errorf("%s must import %q and keep its comments and strings:\n%s", name, imports, source)
		}
	}
	if m.Files["modules/kitchen/inner_/stove/inner/gas/a.go"] == nil || m.Files["modules/kitchen/inner/a.go"] == nil {
		t.Errorf("the module holds %q", slices.Sorted(maps.Keys(m.Files)))
	}

	if m := whole(t, kitchen(), notebook.Cell{ID: "talk", Code: lookalikes}); m.Files["modules/kitchen/internal/stove/a.go"] == nil {
		t.Error("a folder was renamed that no cell imports from")
	}
}

func TestTheLibraryComesBackFromAModule(t *testing.T) {
	want := kitchen().Files
	m := whole(t, kitchen(),
		notebook.Cell{ID: "tool", Code: `import _ "kitchen/internal/stove/internal/gas"`},
		notebook.Cell{ID: "other", Code: "package other"})
	m.Files["README.md"], m.Files["other/README.md"] = nil, nil
	const requoted = "modules/kitchen/internals/a.go"
	want[requoted] = []byte(strings.Replace(string(want[requoted]), "`kitchen/internal/stove`", `"kitchen/internal/stove"`, 1))
	if got, err := LibraryOf(m.Files); err != nil || !reflect.DeepEqual(got.Files, want) {
		t.Errorf("got %v (%v), want %v", got, err, want)
	}
	if _, err := LibraryOf(want); err == nil {
		t.Error("files with no record were taken for a module")
	}
}

func TestFolders(t *testing.T) {
	var cells []notebook.Cell
	var got []string
	for _, id := range strings.Fields("a A a-1 Solver tool vendor 국 _x -x Aux com1 console") {
		cells = append(cells, notebook.Cell{ID: id})
	}
	folders := whole(t, kitchen(), cells...).Folders
	for _, cell := range cells {
		if err := module.CheckImportPath(folders[cell.ID]); err != nil {
			t.Error(err)
		}
		got = append(got, folders[cell.ID])
	}
	if want := "a A-1 a-1-1 Solver-1 tool-1 vendor-1 cell-1 cell-2 cell-3 cell-4 cell-5 console"; strings.Join(got, " ") != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestLabelsAreFoundInStringsAlone(t *testing.T) {
	m := whole(t, kitchen(),
		notebook.Cell{ID: "a", Code: "// \"comment\"\nprintln('\"', \"plain\", `raw`, \"esc\\x61ped\", `say \"within\"`)"},
		notebook.Cell{ID: "broken", Code: "x := \nfunc ("})
	all := map[string]string{}
	for _, key := range strings.Fields("comment plain raw escaped within library own figure.board unused") {
		all[key] = ""
	}
	if err := m.SetLabels(all, map[string]string{"own": ""}); err != nil {
		t.Fatal(err)
	}
	got := slices.Sorted(maps.Keys(stringLiterals(Files{"labels.go": m.Files["solver/show/labels.go"]})))
	if want := []string{"", "escaped", "figure.board", "library", "own", "plain", "raw"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func FuzzRewriteImports(f *testing.F) {
	f.Add(lookalikes + "import (\n. \"a\"; `b`\n)\nx := 1\nimport \"c")
	f.Fuzz(func(t *testing.T, code string) {
		longer := func(path string) string { return path + "/x" }
		want := notebook.Imports(code)
		for i := range want {
			want[i] = longer(want[i])
		}
		if got := notebook.Imports(notebook.RewriteImports(code, longer)); !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	})
}
