package syntax

import (
	"os/exec"
	"strings"
	"testing"
)

func TestIsStandard(t *testing.T) {
	out, err := exec.CommandContext(t.Context(), "go", "list", "std").Output()
	if err != nil {
		t.Fatal(err)
	}
	for path := range strings.FieldsSeq(string(out)) {
		if !IsStandard(path) && !strings.HasPrefix(path, "internal/") && !strings.HasPrefix(path, "vendor/") {
			t.Errorf("%s is in the standard library", path)
		}
	}
	for _, path := range []string{"sorting", "sorting/heap", "example.com/sort", ""} {
		if IsStandard(path) {
			t.Errorf("%q is not in the standard library", path)
		}
	}
}
