package web

import (
	"fmt"
	"testing"

	"example.com/boardbook/site/internal/browsertest"
)

func TestAGuessIsComparedForgivingly(t *testing.T) {
	tab := tabWith(t, "questions/compare", "agrees")
	for answer, verdicts := range map[string]map[string][]string{
		"14,200":      {"true": {"14200", "14,200", "14 200", "14.200", "１４２００", "14200."}, "false": {"1420", "-14200", "14.2"}, "null": {"many", "14 2", "14200개"}},
		"92":          {"true": {"92", "92.0", "[92]"}, "false": {"9", "920", "92.000001", "92,000"}, "null": {"9 2", "?"}},
		"0":           {"true": {"0", "0.0"}, "false": {"10"}, "null": {"[]", "zero"}},
		"-3":          {"true": {"−3", "- 3"}, "false": {"3"}},
		"0.5":         {"true": {"0.50"}, "false": {"5", "0.05"}, "null": {"1/2"}},
		"100":         {"true": {"100.00"}, "false": {"1", "10"}},
		"true":        {"true": {"TRUE", "True."}, "false": {"false"}, "null": {"yes"}},
		"[1 3 0 2]":   {"true": {"1 3 0 2", "1,3,0,2", "(1, 3, 0, 2)", "{1;3;0;2}"}, "false": {"1302", "1 3 2 0", "1 3 0"}},
		"[1 200]":     {"true": {"1,200"}, "false": {"1200"}},
		"[1200 5]":    {"true": {"1,200, 5"}},
		"[1 -2]":      {"true": {"1,-2"}, "false": {"1 2"}},
		"[]":          {"true": {"[]", "[ ]"}, "false": {"0"}},
		"[[1 2] [3]]": {"true": {"[1,2], [3]", "((1 2)(3))"}, "false": {"[[1] [2 3]]", "1 2 3"}},
		"(())":        {"true": {"( ( ) )"}, "false": {"()()", "()"}},
		"[a b c]":     {"true": {"ABC", `"a", "b", "c"`}, "false": {"acb"}},
		"해 없음":        {"true": {"해없음"}, "false": {"해"}},
	} {
		for want, guesses := range verdicts {
			for _, guess := range guesses {
				if got := browsertest.Eval[string](tab, fmt.Sprintf("String(agrees(%s, %s))", toJSON(guess), toJSON(answer))); got != want {
					t.Errorf("the guess %q of %q gives %s, want %s", guess, answer, got, want)
				}
			}
		}
	}
}
