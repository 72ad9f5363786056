package tex_test

import (
	"bytes"
	"encoding/json"
	"encoding/xml"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// corpus returns the formulas in testdata, and one for each symbol.
func corpus(t testing.TB) []string {
	t.Helper()
	read := func(name string) []string {
		data, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		return strings.Split(strings.TrimSpace(string(data)), "\n")
	}
	sources := read("testdata/corpus.txt")
	for _, line := range read("symbols.txt") {
		for _, field := range strings.Fields(line) {
			if len(field) > 1 && field[0] == '\\' {
				if kind := strings.Fields(line)[0]; kind != "space" && kind != "relation" {
					field += "_i"
				}
				sources = append(sources, "a "+field+" b")
			}
		}
	}
	return sources
}

const temmlScript = `
const temml = require(process.argv[1]);
const sources = JSON.parse(require("fs").readFileSync(0, "utf8"));
console.log(JSON.stringify(sources.map((source) =>
	[false, true].map((displayMode) => temml.renderToString(source, { displayMode, throwOnError: true, wrap: "none" })))));`

// temml returns Temml's MathML for each source: inline, and for display.
func temml(t *testing.T, sources []string) (results [][2]string) {
	t.Helper()
	library, err := filepath.Abs("../../../.ci/node_modules/temml/dist/temml.cjs")
	if err == nil {
		_, err = os.Stat(library)
	}
	if err == nil {
		_, err = exec.LookPath("node")
	}
	if err != nil && os.Getenv("CI") == "" {
		t.Skipf("Temml needs Node.js, and npm ci in .ci: %v", err)
	}
	input, _ := json.Marshal(sources)
	node := exec.Command("node", "-e", temmlScript, library)
	node.Stdin, node.Stderr = bytes.NewReader(input), os.Stderr
	output, err := node.Output()
	if err == nil {
		err = json.Unmarshal(output, &results)
	}
	if err != nil || len(results) != len(sources) {
		t.Fatalf("Temml gave %d results for %d formulas: %v", len(results), len(sources), err)
	}
	return results
}

func TestAgainstTemml(t *testing.T) {
	sources := corpus(t)
	for i, theirs := range temml(t, sources) {
		for mode, display := range []bool{false, true} {
			got, want := outline(t, parse(t, sources[i], display).MathML()), outline(t, theirs[mode])
			if got != want {
				t.Errorf("%s (display %v):\n ours  %s\n Temml %s", sources[i], display, got, want)
				break
			}
		}
	}
	t.Logf("compared %d formulas, inline and for display", len(sources))
}

func outline(t *testing.T, mathML string) string {
	t.Helper()
	var root element
	if err := xml.Unmarshal([]byte(mathML), &root); err != nil {
		t.Fatalf("%s: %v", mathML, err)
	}
	return root.outline()
}

func (e element) get(name string) string {
	if i := slices.IndexFunc(e.Attributes, func(a xml.Attr) bool { return a.Name.Local == name }); i >= 0 {
		return e.Attributes[i].Value
	}
	return ""
}

// lookalikes drops spaces and invisible marks, and settles on one of two characters that look the same.
var lookalikes = strings.NewReplacer(" ", "", "\u00a0", "", "\u2009", "", "\u2061", "", "\ufe00", "", "\ufe0e", "",
	"∣", "|", "‾", "¯", "~", "˜", "⌀", "∅")

// outline writes what a formula shows: its characters, how they are arranged,
// which are upright, and which delimiters grow. It leaves out spacing, rows
// that only group, and how characters are divided among elements.
func (e element) outline() string {
	var parts []string
	for _, child := range e.Children {
		parts = append(parts, child.outline())
	}
	text, tag := norm.NFC.String(lookalikes.Replace(e.Text)), e.XMLName.Local
	switch tag {
	case "mi":
		if slanted := utf8.RuneCountInString(e.Text) == 1 && e.get("mathvariant") != "normal"; slanted && ("A" <= text && text <= "Z" || "a" <= text && text <= "z" || "Α" <= text && text <= "ϵ") {
			return "/" + text
		}
		return text
	case "mo":
		if text != "" && strings.Contains("()[]{}⟨⟩⌊⌋⌈⌉", text) && e.get("stretchy") != "false" || e.get("minsize") != "" {
			return "↕" + e.get("minsize") + text
		}
		return text
	case "mn", "mtext":
		return text
	case "math", "mrow", "mstyle", "mpadded", "mspace":
		return strings.Join(parts, "")
	case "menclose": // not in MathML Core
		return map[string]string{"top": "mover«" + parts[0] + "¦¯»", "bottom": "munder«" + parts[0] + "¦_»"}[e.get("notation")]
	case "mover", "munder":
		if e.Children[1].XMLName.Local == "mspace" { // Temml's way to give an arrow a least width
			return parts[0]
		}
	case "mfrac":
		if strings.HasPrefix(e.get("linethickness"), "0") {
			tag = "stack"
		}
	case "mtd":
		for _, side := range []string{"left", "right"} {
			if e.get("columnalign") == side || e.get("class") == "tml-"+side {
				tag += "-" + side
			}
		}
		fallthrough
	case "msqrt", "mphantom":
		parts = []string{strings.Join(parts, "")}
	}
	return tag + "«" + strings.Join(parts, "¦") + "»"
}
