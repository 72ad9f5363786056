package helper

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"example.com/boardbook/site/internal/cell/notebook"
	"example.com/boardbook/site/internal/cell/output"
)

type object = map[string]any

func ask[Reply any](t *testing.T, h *Helper, operation string, request object) Reply {
	t.Helper()
	data, err := json.Marshal(request)
	if err != nil {
		t.Fatal(err)
	}
	if data, err = h.Ask(operation, data); err != nil {
		t.Fatal(err)
	}
	var reply Reply
	if err := json.Unmarshal(data, &reply); err != nil {
		t.Fatal(err)
	}
	return reply
}

func opened(t *testing.T) *Helper {
	t.Helper()
	h := new(Helper)
	ask[any](t, h, "open", object{
		"mark":   "MARK",
		"labels": object{"run.no-package": "no {0}", "run.packages": "only {0}", "run.left-out": "[cut]", "player.unfit": "unfit: {0}"},
		"cells": []notebook.Cell{
			{ID: "limit", Code: "func limit() int { return 2 }\n\nprintln(limit())\n"},
			{ID: "double", Code: "func double() int { return 2 * limit() }\n"},
			{ID: "apart", Code: "println(1)\n"},
			{ID: "user", Code: "println(double())\n"},
			{ID: "again", Code: "func limit() int { return 5 }\n\nprintln(double())\n"},
			{ID: "spin", Code: "for {\n}\n", Expect: output.Timeout, Timeout: time.Second},
		},
	})
	return h
}

func TestAnEditChangesTheProgramsThatReachIt(t *testing.T) {
	h := opened(t)
	for _, c := range []struct {
		name, cell, code string
		want             []string
	}{
		{"a declaration", "limit", "func limit() int { return 3 }\n\nprintln(limit())", []string{"double", "limit", "user"}},
		{"only statements", "limit", "println(0)\nfunc limit() int { return 2 }", []string{"limit"}},
		{"a removed declaration", "double", "", []string{"again", "double", "user"}},
		{"a replacement", "apart", "func limit() int { return 9 }", []string{"apart", "user"}},
		{"blank lines", "double", "\n\nfunc double() int { return 2 * limit() }", nil},
	} {
		prints := ask[map[string]string](t, h, "fingerprints", object{"edits": object{c.cell: c.code}})
		maps.DeleteFunc(prints, func(_, print string) bool { return print == "" })
		if got := slices.Sorted(maps.Keys(prints)); !slices.Equal(got, c.want) {
			t.Errorf("%s changes %q, want %q", c.name, got, c.want)
		}
	}
}

func TestTimeLimits(t *testing.T) {
	h := opened(t)
	for _, c := range []struct {
		cell  string
		edits object
		want  int64
	}{
		{"user", nil, 60_000},
		{"spin", nil, 1000},
		{"spin", object{"spin": "for range 1 << 32 {\n}"}, 60_000},
	} {
		got := ask[assembly](t, h, "assemble", object{"cell": c.cell, "edits": c.edits, "purpose": "run"}).Limits
		if got.Milliseconds != c.want || got.Endless != (c.want == 1000) {
			t.Errorf("%s with edits %v has the limits %+v, want %d ms", c.cell, c.edits, got, c.want)
		}
	}
}

func TestOnlyARunThatEndsWellPasses(t *testing.T) {
	h := opened(t)
	for _, c := range []struct {
		outcome object
		want    bool
	}{
		{object{"ending": object{"status": 0}, "output": "\x1eMARKend \"a\"\n", "check": object{"seal": "a"}}, true},
		{object{"ending": object{"status": 0}, "output": "\x1eMARKend \"b\"\n", "check": object{"seal": "a"}}, false},
		{object{"ending": object{"status": 0}}, false},
		{object{"output": "still running"}, false},
		{object{"ending": object{"status": 3}}, false},
		{object{"ending": object{"stopped": true}}, false},
		{object{"ending": object{"cause": "timeout"}}, false},
		{object{"ending": object{"crash": "RangeError"}}, false},
		{object{"ending": object{"status": 0}, "output": "\x1eMARKfail \"wrong\"\n"}, false},
	} {
		if got := ask[rendered](t, h, "render", c.outcome).Passed; got != c.want {
			t.Errorf("%v passed: %t", c.outcome, got)
		}
	}
}

func TestAMissingPackageIsExplained(t *testing.T) {
	got := ask[rendered](t, opened(t), "render", object{
		"compiler": "user.cell:3: could not import net/http (open : No such file or directory)\n",
		"packages": []string{"fmt", "internal/abi", "example.com/a/internal/b", "os"},
	}).Failure
	if got.Message != "only fmt, os" || got.Places[0].Text != "no net/http" || got.Places[0].Line != 3 {
		t.Errorf("the failure is %+v", got)
	}
}

func TestLongOutputKeepsItsBeginningAndItsEnd(t *testing.T) {
	var lines strings.Builder
	for i := range 100_000 {
		fmt.Fprintln(&lines, "줄", i)
	}
	for name, text := range map[string]string{"lines": lines.String(), "one line": "줄 0" + strings.Repeat("퀸", 300_000) + "줄 99999\n"} {
		got := clip([]output.Record{{Kind: output.KindText, Text: text}}, "[cut]")
		if len(got) != 3 || got[1].Text != "[cut]" {
			t.Fatalf("%s: %d records", name, len(got))
		}
		head, tail := got[0].Text, got[2].Text
		if !strings.HasPrefix(text, head) || !strings.HasPrefix(head, "줄 0") || !strings.HasSuffix(text, tail) ||
			!strings.HasSuffix(tail, "줄 99999\n") || !utf8.ValidString(head+tail) || len(head)+len(tail) > headBudget+tailBudget {
			t.Errorf("%s: kept %d bytes and then %d: %.20q … %.20q", name, len(head), len(tail), head, tail)
		}
	}
	figures := slices.Repeat([]output.Record{{Kind: output.KindFigure, Data: []byte("{}")}}, 5000)
	if got := len(clip(figures, "[cut]")); got < 100 || got > 200 {
		t.Errorf("%d of 5000 figures are kept", got)
	}
}

func TestARenamedFunctionIsNoCompileError(t *testing.T) {
	h := opened(t)
	renamed := notebook.Cell{ID: "steps", Code: "func put() {}\n\nput()\n", Player: &notebook.Player{Trace: []string{"set"}}}
	_, failure := notebook.New([]notebook.Cell{renamed}).Recording("steps")
	got := ask[recording](t, h, "recording", object{"failure": failure}).Error
	if !strings.HasPrefix(got, "unfit: ") || !strings.Contains(got, `"set"`) {
		t.Errorf("the player is told %q", got)
	}
}
