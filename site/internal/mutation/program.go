package mutation

import (
	_ "embed"
	"fmt"
	"strings"
	"time"

	"example.com/boardbook/site/internal/cell/notebook"
)

// The fates of a mutant, as the answer from [Solution.Answer] prints them.
const (
	Passed  = "passed"
	Refused = "refused"
	Cut     = "cut" // it went over the limit of time or memory
)

//go:embed supervisor.go.txt
var supervisor string

// Answer returns one answer that holds all of the mutants, behind a switch.
// When checked, it starts itself once for each, prints their fates a line each,
// and exits. Each has a cell's memory, and the limit as its CPU time. Answer also
// returns the index of the mutant to which each line belongs, counting lines from 1.
func (s *Solution) Answer(limit time.Duration) (code string, owners map[int]int) {
	var b strings.Builder
	owners = map[int]int{}
	line := 1
	write := func(text string) {
		b.WriteString(text)
		line += strings.Count(text, "\n")
	}
	done := s.body
	for _, f := range s.functions {
		write(s.source[done:f.from] + "\nswitch _mutant {\n")
		for i, m := range s.Mutants {
			if m.function != f {
				continue
			}
			// As a function of its own, it keeps its labels and its missing return to itself.
			call := "func() {%s}(); return"
			if f.results != "" {
				call = "return func() " + f.results + " {%s}()"
			}
			first := line
			write(fmt.Sprintf("case %d: "+call+"\n", i+1, s.source[f.from:m.from]+m.text+s.source[m.to:f.to]))
			for at := first; at < line; at++ {
				owners[at] = i
			}
		}
		write("}\n")
		done = f.from
	}
	write(fmt.Sprintf("%s\n%s\nconst _mutants, _timeLimit, _memoryLimit = %d, %d, %d\n",
		s.source[done:], supervisor, len(s.Mutants), limit, notebook.MemoryLimit))
	return b.String(), owners
}
