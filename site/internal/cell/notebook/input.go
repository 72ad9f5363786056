package notebook

import (
	"fmt"
	"strconv"
	"strings"
)

// feeding replaces the file that os.Stdin points to, and not the pointer, as a
// package-level reader may hold that already.
const feeding = `// This gives the program the lesson's standard input.
if r, w, err := os.Pipe(); err == nil {
	*os.Stdin = *r
	go func() {
		defer w.Close()
		w.WriteString(%s)
	}()
}`

// Feed returns a statement that makes input the standard input, for a program
// that something else starts: a notebook's kernel, or go test. It uses package os.
func Feed(input string) string {
	lines := []string{`""`}
	for line := range strings.Lines(input) {
		lines = append(lines, strconv.Quote(line))
	}
	return fmt.Sprintf(feeding, strings.Join(lines, " +\n"))
}
