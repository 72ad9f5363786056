package diagram_test

import (
	"encoding/xml"
	"errors"
	"flag"
	"fmt"
	"io"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"
	"testing"
	"time"

	"example.com/boardbook/solver/board"
	"example.com/boardbook/solver/diagram"
)

var update = flag.Bool("update", false, "rewrite the golden files")

func TestFormatTakesAnyIntegerType(t *testing.T) {
	type count uint16
	for value, want := range map[any]string{count(40320): "40,320", time.Second: "1s", 1234.5: "1234.5", nil: "<nil>"} {
		if got := diagram.Format(value); got != want {
			t.Errorf("Format(%#v) = %q, want %q", value, got, want)
		}
	}
}

func at(row, col int) board.Square { return board.Square{Row: row, Col: col} }

func labels(texts ...string) []diagram.Label {
	all := make([]diagram.Label, len(texts))
	for i, text := range texts {
		all[i].Key = text
	}
	return all
}

// specimens returns a figure of every kind. Each text begins with the given word.
func specimens(word string) map[string]diagram.Figure {
	label := diagram.Label{Key: word}
	one, other := board.Queens(4, []int{1, 3, 0, 2}), board.Queens(4, []int{2, 0, 3, 1})
	bishops := board.Bishops(3, []board.Square{at(1, 2), at(2, 1), at(2, 3), at(1, 1), at(3, 3)})
	table := diagram.Table{
		Header: labels("n", word, "뒤의 칸만"), Caption: label,
		Rows: [][]diagram.Label{labels("4", "2,031", "0"), labels("5", "", "1,040"), labels("7", "3,949,926", "9,245")},
	}
	return map[string]diagram.Figure{
		"attacks": diagram.Board{Placement: board.Queens(4, []int{1}), Attacks: []board.Square{at(1, 0)}, Caption: label, Notes: []diagram.Note{
			{Square: at(3, 1), Mark: diagram.Good}, {Square: at(3, 1), Mark: diagram.Focus},
			{Square: at(0, 1), Mark: diagram.Bad}, {Square: at(0, 3), Text: word}, {Square: at(2, 3), Mark: diagram.Open},
		}},
		"pairs": diagram.Board{Placement: bishops, Pairs: true},
		"bands": diagram.Board{
			Placement: board.Bishops(3, nil),
			Rising:    []board.Square{at(2, 2)}, Falling: []board.Square{at(1, 2)}, Dim: []board.Square{at(3, 2)},
		},
		"gallery": diagram.Gallery{Boards: []diagram.Board{{Placement: one, Caption: label}, {Placement: other, Caption: label}}},
		"chain":   diagram.Chain{Links: []diagram.Board{{Placement: bishops, Caption: label}, {Caption: label}}},
		"tree": diagram.Tree{Root: diagram.Node{More: true, Children: []diagram.Node{
			{Text: label, Mark: diagram.Bad}, {Text: label, More: true}, {Board: one, Mark: diagram.Good},
		}}},
		"flags": diagram.Flags{Name: label, Values: []bool{true, false, true}, Changed: []int{2}},
		"grid": diagram.Grid{RowNames: labels(word), ColNames: labels("-1", word), Rows: [][]diagram.Cell{
			{{Piece: board.Bishop, Mark: diagram.Good}, {Hole: true}}, {{}, {Text: label}},
		}},
		"graph":   diagram.Graph{Board: diagram.Board{Placement: bishops}},
		"blocked": diagram.Board{Placement: board.Bishops(3, []board.Square{at(1, 1), at(3, 3)}).NoAttacks().Block(at(2, 2)), Pairs: true},
		"sudoku": diagram.State{
			State: board.Sudoku([]int{0: 1, 6: 3, 15: 2}, []int{1: 4, 3: 1, 15: 0}), Candidates: true, Caption: label,
			Notes: []diagram.Note{{Square: at(1, 0), Mark: diagram.Focus}},
		},
		"coloring":  diagram.State{State: board.Coloring([][]int{{1, 2}, {2}, {3}}, []int{1, 2, 1}).Named(word, "B", "C", "D")},
		"list":      diagram.State{State: board.List([]string{word, "-1", word}), Notes: []diagram.Note{{Square: board.Place(1), Mark: diagram.Good}}},
		"subset":    diagram.State{State: board.Subset([]string{"3", word, "7"}, []bool{true, false}), Spares: []string{word}},
		"table":     table,
		"bars":      diagram.Chart{Table: table},
		"lines":     diagram.Chart{Table: table, Lines: true, Log: true},
		"play":      diagram.Play{Start: board.Queens(4, []int{0, 1}), Goal: 4},
		"diagonals": diagram.Diagonals{N: 2, Square: at(1, 0), Names: [3]string{word}},
		"families":  diagram.Families{Boards: []board.Placement{one, board.Queens(4, []int{0}), other}},
	}
}

func render(t *testing.T, as func(diagram.Figure, diagram.Labels) (string, error), f diagram.Figure) string {
	t.Helper()
	result, err := as(f, nil)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func TestGolden(t *testing.T) {
	for name, f := range specimens("ab") {
		got := render(t, diagram.Text, f) + "\n" + strings.ReplaceAll(render(t, diagram.HTML, f), "><", ">\n<") + "\n"
		file := filepath.Join("testdata", name+".golden")
		if *update {
			if err := os.WriteFile(file, []byte(got), 0o644); err != nil {
				t.Fatal(err)
			}
		}
		if want, err := os.ReadFile(file); err != nil || string(want) != got {
			t.Errorf("%s differs (%v); look at the new picture, then run with -update:\n%s", file, err, got)
		}
	}
}

func TestJSONKeepsEverything(t *testing.T) {
	for name, f := range specimens("<한\n글>") {
		data, err := diagram.Encode(f)
		if err != nil || strings.Contains(string(data), "\n") {
			t.Fatalf("%s: Encode gave %q, %v", name, data, err)
		}
		if back, err := diagram.Decode(data); err != nil || !reflect.DeepEqual(back, f) {
			t.Errorf("%s came back as %+v, %v", name, back, err)
		}
	}
}

// wellFormed checks that markup parses as XML, has no number gone wrong, and
// refers only to shapes that it or the definitions hold.
func wellFormed(t *testing.T, markup, definitions string) {
	t.Helper()
	for decoder := xml.NewDecoder(strings.NewReader(markup)); ; {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return
		} else if err != nil {
			t.Fatalf("%v in %s", err, markup)
		}
		start, _ := token.(xml.StartElement)
		if start.Name.Local == "script" {
			t.Fatalf("a text became an element in %s", markup)
		}
		for _, a := range start.Attr {
			switch name := a.Name.Local; {
			case name == "href" && !strings.Contains(definitions, `id="`+a.Value[1:]+`"`):
				t.Fatalf("there is no shape %s", a.Value)
			case name != "aria-label" && garbage.MatchString(a.Value),
				(name == "width" || name == "height") && strings.HasPrefix(a.Value, "-"):
				t.Fatalf("%s=%q in %s", name, a.Value, markup)
			}
		}
	}
}

var garbage = regexp.MustCompile(`NaN|Inf|%v`)

func checkMarkup(t *testing.T, f diagram.Figure) {
	t.Helper()
	html, svg := render(t, diagram.HTML, f), render(t, diagram.SVG, f)
	wellFormed(t, html, diagram.Sprite())
	wellFormed(t, svg, svg)
	paper := render(t, diagram.Paper, f)
	wellFormed(t, paper, diagram.Sprite())
	if strings.Contains(paper, "<details") || strings.Count(paper, "<table") != strings.Count(html, "<table") ||
		strings.Count(paper, `role="img"`) != strings.Count(html, `role="img"`)-strings.Count(html, `"fig-narrow"`) {
		t.Errorf("paper should have all but the phone's drawing, and fold nothing: %s", paper)
	}
	if strings.Contains(html, ` id="`) {
		t.Errorf("an id would repeat in a page: %s", html)
	}
	if strings.Contains(svg, "var(") || strings.Contains(svg, ":$") {
		t.Errorf("a file has a colour left open: %s", svg)
	}
	if text := render(t, diagram.Text, f); strings.Contains(html+svg+text, "figure.") {
		t.Errorf("a label has no English: %s", html)
	}
}

func TestTextsStayText(t *testing.T) {
	for name, f := range specimens("<script>\"&%v\x01\xff{0}") {
		t.Run(name, func(t *testing.T) { checkMarkup(t, f) })
	}
	wellFormed(t, diagram.Sprite(), "")
}

func TestEmptyAndExtremeFigures(t *testing.T) {
	figures := []diagram.Figure{
		diagram.Board{Placement: board.Queens(0, nil)}, diagram.Board{Placement: board.Bishops(0, nil), Small: true},
		diagram.Board{Placement: board.Queens(diagram.MaxBoard, []int{0, 999}), Pairs: true},
		diagram.Gallery{}, diagram.Chain{}, diagram.Chain{Links: make([]diagram.Board, 2)},
		diagram.Tree{}, diagram.Flags{}, diagram.Grid{}, diagram.Families{},
		diagram.Table{Header: labels("")}, diagram.Graph{Board: diagram.Board{Placement: board.Bishops(0, nil)}},
		diagram.Diagonals{N: 1}, diagram.State{State: board.List[int](nil)}, diagram.State{State: board.Subset[int](nil, nil)},
		diagram.State{State: board.Coloring([][]int{}, nil)}, diagram.State{State: board.Coloring([][]int{{}}, []int{99})},
		diagram.State{State: board.Coloring(make([][]int, 64), nil)}, diagram.State{State: board.Sudoku([256]int{}, nil)},
	}
	for _, value := range []float64{0, 1, 0.001, math.SmallestNonzeroFloat64, 1e-300, 7e18, 1e300} {
		for style := range 4 {
			rows := [][]diagram.Label{labels("a", fmt.Sprint(value)), labels("b", "0")}
			table := diagram.Table{Header: labels("x", "y"), Rows: rows[:1+style%2]}
			figures = append(figures, diagram.Chart{Table: table, Lines: style >= 2}, diagram.Chart{Table: table, Lines: style >= 2, Log: true})
		}
	}
	for _, f := range figures {
		checkMarkup(t, f)
	}
}

func TestLinesGoBelowZero(t *testing.T) {
	table := diagram.Table{Header: labels("x", "y"), Rows: [][]diagram.Label{labels("a", "-0.25"), labels("b", "0.15")}}
	svg := render(t, diagram.SVG, diagram.Chart{Table: table, Lines: true})
	for _, tick := range []string{">-0.3<", ">0<", ">0.2<"} {
		if !strings.Contains(svg, tick) {
			t.Errorf("the axis lacks %s:\n%s", tick, svg)
		}
	}
}

func TestDecodeRefuses(t *testing.T) {
	for data, want := range map[string]string{
		`{`:              "reading a figure",
		`{"kind":"pie"}`: `unknown kind of figure "pie"`,
		`{"kind":"flags","figure":{"values":"x"}}`: "reading a figure",
	} {
		if _, err := diagram.Decode([]byte(data)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("Decode(%s) = %v, want %q", data, err, want)
		}
	}
}

// FuzzDecode holds that whatever a program sends is either refused or drawn soundly.
func FuzzDecode(f *testing.F) {
	for _, figure := range specimens("ab") {
		data, err := diagram.Encode(figure)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(data)
	}
	f.Add([]byte(`{"kind":"tree","figure":{"root":{"mark":"\"><script>"}}}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		figure, err := diagram.Decode(data)
		if err != nil {
			return
		}
		if html, err := diagram.HTML(figure, nil); err == nil {
			wellFormed(t, html, diagram.Sprite())
			wellFormed(t, render(t, diagram.SVG, figure), diagram.Sprite())
			render(t, diagram.Text, figure)
		}
	})
}
