package trace

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"example.com/boardbook/site/internal/cell/trace/wire"
)

var update = flag.Bool("update", false, "rewrite the expected steps under testdata")

func TestSteps(t *testing.T) {
	paths, _ := filepath.Glob("testdata/steps/*.txtar")
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			e := readExample(t, path)
			got := transcript(rendered(t, recorded(t, path)))
			if *update {
				e.Files = append(e.Files[:1], txtar.File{Name: "steps", Data: []byte(got)})
				if err := os.WriteFile(path, txtar.Format(e.Archive), 0o644); err != nil {
					t.Fatal(err)
				}
			}
			if want := string(e.Files[1].Data); got != want {
				t.Errorf("got\n%s\nwant\n%s", got, want)
			}
		})
	}
}

// transcript writes a line for each step: its line, its stack, what kind of
// step it is, and the watched values that have changed.
func transcript(r recording) string {
	numbers := []int{0}
	for _, l := range r.Listings {
		numbers = append(numbers, l.Numbers...)
	}
	var out strings.Builder
	for i, kind := range r.Steps.Kind {
		var stack []string
		for id := r.Steps.Frame[i]; id != 0; id = r.Frames[id].Caller {
			stack = append(stack, r.Funcs[r.Frames[id].Func].Name)
		}
		slices.Reverse(stack)
		words := []string{fmt.Sprint(numbers[r.Steps.Line[i]]), strings.Join(stack, ">")}
		if tested := r.Steps.Tested[i]; tested != 0 {
			words = append(words, fmt.Sprintf("(%d was %t)", numbers[max(tested, -tested)], tested > 0))
		}
		switch kind {
		case wire.Call:
			words = append(words, "call("+describeAll(r, r.Frames[r.Steps.Frame[i]].Args)+")")
		case wire.Return:
			words = append(words, "return("+describe(r, r.Steps.Result[i])+")")
		case wire.Panic:
			words = append(words, "panic")
		}
		if text, ok := r.Printed[i]; ok {
			words = append(words, fmt.Sprintf("printed %q", text))
		}
		for _, w := range r.Watches {
			if i == 0 && w.Values[i] != 0 || i > 0 && w.Values[i] != w.Values[i-1] {
				words = append(words, w.Label+w.Expr+"="+describe(r, w.Values[i]))
			}
		}
		if slices.Contains(r.Tree.Solutions, i) {
			words = append(words, "SOLUTION")
		}
		fmt.Fprintln(&out, strings.Join(words, " "))
	}
	if r.Cut {
		out.WriteString("cut\n")
	}
	return out.String()
}

func describe(r recording, id int) string {
	switch v := r.Values[id]; v.Shape {
	case "":
		return "-"
	case wire.Text:
		return v.Text
	case wire.Flags:
		return "flags:" + v.Text
	case wire.Squares:
		return fmt.Sprint(v.Squares)
	case wire.List, wire.States:
		return fmt.Sprintf("%s:%d[%s]", v.Shape, v.Len, describeAll(r, v.Items))
	case wire.Closure:
		if v.Text != "" {
			return v.Text
		}
		return fmt.Sprintf("%v{%s}→%s", r.Literals[v.Literal].Captured, describeAll(r, v.Items), describe(r, v.Next))
	default:
		return string(v.Shape)
	}
}

func describeAll(r recording, ids []int) string {
	var texts []string
	for _, id := range ids {
		texts = append(texts, describe(r, id))
	}
	return strings.Join(texts, " ")
}

func TestProbesDoNotChangeBehaviour(t *testing.T) {
	t.Parallel()
	e := readExample(t, "testdata/awkward.txtar")
	records := e.records(t)
	if got, want := printed(records), printed(execute(t, e.source)); got != want || want == "" {
		t.Errorf("with probes it printed\n%s\nand without\n%s", got, want)
	}
	r := rendered(t, records)
	for id, f := range r.Funcs {
		if !slices.ContainsFunc(r.Frames[1:], func(frame wire.Frame) bool { return frame.Func == id }) {
			t.Errorf("no call of %s (function %d) was recorded", f.Name, id)
		}
	}
}

func TestGoroutinesKeepTheirOwnStacks(t *testing.T) {
	t.Parallel()
	r := rendered(t, recorded(t, "testdata/goroutines.txtar"))
	if got := len(r.Frames) - 1; got != 8*21 {
		t.Errorf("recorded %d calls, want %d", got, 8*21)
	}
	for _, f := range r.Frames[1:] {
		if f.Caller != 0 && f.Args[0] != r.Frames[f.Caller].Args[0] {
			t.Fatalf("worker %s has a caller from another goroutine", describe(r, f.Args[0]))
		}
	}
	returns := 0
	for i, id := range r.Steps.Frame {
		if r.Watches[0].Values[i] != r.Frames[id].Args[0] {
			t.Fatalf("step %d has another goroutine's value", i)
		}
		if r.Steps.Kind[i] == wire.Return {
			returns++
		}
	}
	if returns != 8*21 {
		t.Errorf("recorded %d returns, want %d", returns, 8*21)
	}
}
