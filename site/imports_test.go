package site

import (
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
)

// A stage is a folder, with the folders that its packages may import besides their own.
type stage struct{ folder, mayImport string }

// stages is the pipeline. A package belongs to the first row that holds it, and
// a folder that is not at the top of the module is in site/internal. Tests may
// import anything.
var stages = []stage{
	{"solver", ""},
	{"embed", ""}, // the root package
	{"diag", ""},
	{"parallel", ""},
	{"stream", ""},

	{"cell", "solver"},
	{"tex", "diag"},
	{"block", "tex cell"},
	{"read", "block tex cell diag parallel"},
	{"run", "cell diag parallel embed"},
	{"edition", "read block cell diag parallel stream"},

	// A format reads an edition, and nothing before it.
	{"write/playground/helper", "cell solver"},
	{"write/playground", "run/toolchain run/cache cell parallel embed"},
	{"write", "edition block cell web solver/diagram diag parallel stream"},

	{"web", "cell solver/diagram parallel"},
	{"publish", "parallel stream"},
	{"preview", "parallel stream"},

	{"site", "read run edition write block cell web publish preview diag parallel stream embed solver"},
	{"cmd", "site solver"},

	// These serve only tests.
	{"browsertest", "site"},
	{"release", "browsertest"},
	{"mutation", "cell"},
}

func TestImportsPointOneWay(t *testing.T) {
	// Each system has files of its own.
	for _, system := range []string{"linux/amd64", "windows/amd64", "js/wasm"} {
		for pkg, imports := range listPackages(t, system, ".Imports") {
			at := slices.IndexFunc(stages, func(s stage) bool { return within(pkg, s.folder) })
			if at < 0 {
				t.Fatalf("%s belongs to no stage; move it into one, or add a row to stages", pkg)
			}
			allowed := append(strings.Fields(stages[at].mayImport), stages[at].folder)
			for _, imported := range imports {
				if name, ours := folderOf(imported); ours && !within(name, allowed...) {
					t.Errorf("%s imports %s, but may import only from %v", pkg, name, allowed)
				}
			}
		}
		if t.Failed() {
			return
		}
	}
}

func TestBrowserPackagesStayLight(t *testing.T) {
	// Each would add about a megabyte to the reader's download.
	heavy := []string{"html/template", "go/types", "github.com/alecthomas/chroma", "github.com/yuin/goldmark"}
	packages := listPackages(t, "js/wasm", ".Deps")
	if packages["write/playground/helper/wasm"] == nil {
		t.Fatal("the browser's program has moved")
	}
	for pkg, deps := range packages {
		for _, dep := range deps {
			if within(pkg, "solver", "cell", "write/playground/helper") && within(dep, heavy...) {
				t.Errorf("%s runs in the browser, and must not depend on %s", pkg, dep)
			}
		}
	}
}

// listPackages returns one of the lists that 'go list' has, for each package of the module.
func listPackages(t *testing.T, system, field string) map[string][]string {
	t.Helper()
	goos, goarch, _ := strings.Cut(system, "/")
	list := exec.Command("go", "list", "-e", "-f", `{{.ImportPath}} {{join `+field+` " "}}`, "./...")
	list.Dir, list.Stderr = "..", os.Stderr
	list.Env = append(os.Environ(), "GOOS="+goos, "GOARCH="+goarch)
	out, err := list.Output()
	if err != nil {
		t.Fatalf("go list: %v", err)
	}
	packages := map[string][]string{}
	for line := range strings.Lines(string(out)) {
		paths := strings.Fields(line)
		name, _ := folderOf(paths[0])
		packages[name] = paths[1:]
	}
	return packages
}

// folderOf names a package of this module as stages does.
func folderOf(importPath string) (name string, ours bool) {
	if importPath == "example.com/boardbook" {
		return "embed", true
	}
	name, ours = strings.CutPrefix(importPath, "example.com/boardbook/")
	return strings.TrimPrefix(name, "site/internal/"), ours
}

func within(pkg string, folders ...string) bool {
	return slices.ContainsFunc(folders, func(folder string) bool { return strings.HasPrefix(pkg+"/", folder+"/") })
}
