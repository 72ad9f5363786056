package layout

import (
	"fmt"

	"example.com/boardbook/site/internal/cell/notebook"
)

// checkTest runs an exercise's check. A refusal prints its reason and exits.
const checkTest = `package main

import (
	"testing"
	"time"
)

func TestAnswer(t *testing.T) {
	limit := time.AfterFunc(%d*time.Second, func() { panic("the answer takes too long") })
	defer limit.Stop()
	checkAnswer()
}
`

// relayTest stands in for checkTest where the check needs a build of its own.
const relayTest = `package main

import (
	"os/exec"
	"testing"
)

// The check has its own version of some declarations in lesson.go, so it is
// built without that file.
func TestAnswer(t *testing.T) {
	if out, err := exec.Command("go", "test", "-tags=check").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
}
`

// folderFiles returns the files of one cell's or exercise's folder.
func folderFiles(nb *notebook.Notebook, cell notebook.Cell) (Files, error) {
	if cell.Mode != notebook.Exercise {
		source, failure := nb.Standalone(cell.ID)
		if failure != nil {
			source = cell.Code // for the compiler to refuse, as the lesson expects
		}
		return Files{"main.go": []byte(source)}, nil
	}
	source, failure := nb.CheckFiles(cell.ID)
	if failure != nil {
		return nil, fmt.Errorf("%s:%d: %s", cell.File, cell.Line, failure.Places[0].Text)
	}
	files := Files{"main.go": []byte(source.Answer)}
	var running, checking string // build constraints
	if source.Apart {
		running, checking = "//go:build !check\n\n", "//go:build check\n\n"
		files["relay_test.go"] = []byte(running + relayTest)
	}
	if source.Lesson != "" {
		files["lesson.go"] = []byte(running + source.Lesson)
	}
	files["check_test.go"] = []byte(checking + source.Check)
	files["main_test.go"] = fmt.Appendf([]byte(checking), checkTest, int(max(cell.Timeout, 3*notebook.DefaultTimeout).Seconds()))
	return files, nil
}
