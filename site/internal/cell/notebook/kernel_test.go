package notebook

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

func stepsOf(codes ...string) []Step {
	cells := make([]Cell, len(codes))
	for i, code := range codes {
		cells[i] = Cell{ID: fmt.Sprint("c", i), Code: code}
	}
	byID := New(cells).Steps(func(Cell) bool { return true })
	steps := make([]Step, len(cells))
	for i, cell := range cells {
		steps[i] = byID[cell.ID]
	}
	return steps
}

func TestNoLineOfAStepIsACommand(t *testing.T) {
	code := stepsOf("var text = `a\n!rm x\n%env\npackage p`\nvar plain = `b\nc!`\n/*\n!echo\n*/\n//gonb:!echo\nfunc f() {}")[0].Code
	for line := range strings.Lines(code) {
		if strings.ContainsAny(line[:1], "!%") || strings.HasPrefix(line, "package") || strings.Contains(line, "//gonb:") {
			t.Errorf("GoNB would obey or drop %q", line)
		}
	}
	for _, want := range []string{`"a\n!rm x\n%env\npackage p"`, "`b\nc!`"} {
		if !strings.Contains(code, want) {
			t.Errorf("no %s in:\n%s", want, code)
		}
	}
}

func TestOneNameOfAGroupDeclaredAgain(t *testing.T) {
	steps := stepsOf("const (\n\ta = iota\n\tb\n\tc\n)", "const b = 7\nprintln(b)", "println(b, c)", "const a = 9\nprintln(a, c)")
	if want := []string{"a", "c"}; !slices.Equal(steps[1].Forget, want) {
		t.Errorf("the group must go with its b: forgot %v, want %v", steps[1].Forget, want)
	}
	if code := steps[2].Code; !strings.Contains(code, "a = iota\n\t_0_0_19\n\tc\n") || strings.Contains(code, "= 7") {
		t.Errorf("the group must come back without its b:\n%s", code)
	}
	if code := steps[3].Code; !strings.Contains(code, "_0_0_9 = iota\n\t_0_0_19\n\tc\n") || len(steps[3].Forget) > 0 {
		t.Errorf("the group must be replaced without its a; forgot %v:\n%s", steps[3].Forget, code)
	}
}

func TestOneMethodNameOnTwoGenericTypes(t *testing.T) {
	steps := stepsOf(
		"type Stack[T any] []T\nfunc (s Stack[T]) Len() int { return len(s) }\nfunc (s *Stack[T]) Drop() { *s = nil }",
		"import \"fmt\"\ntype Set[T comparable] map[T]bool\nfunc (s Set[T]) Len() int { fmt.Println(); return len(s) }",
		"println(Stack[int]{}.Len(), Set[int]{}.Len())",
		"type Stack int",
	)
	both := "package main\n\nimport \"fmt\"\n\nfunc (s Set[T]) Len() int { fmt.Println(); return len(s) }\n\nfunc (s Stack[T]) Len() int { return len(s) }"
	if steps[1].File != both || steps[2].File != "" {
		t.Errorf("both methods must be in a file, which is written once:\n%s\n---\n%s", steps[1].File, steps[2].File)
	}
	if code := steps[0].Code; strings.Contains(code, "Len") || !strings.Contains(code, "Drop") {
		t.Errorf("only Len must be kept from the kernel:\n%s", code)
	}
	if last := steps[3]; !slices.Equal(last.Forget, []string{"Stack[T]~Drop"}) || last.File == "" || strings.Contains(last.File, "Stack") {
		t.Errorf("a new Stack must drop the old methods; forgot %v:\n%s", last.Forget, last.File)
	}
}
