package mutation

import (
	_ "embed"
	"fmt"
	"slices"
	"strings"
)

// The fates of a mutant, as the answer from [Solution.Answer] prints them.
const (
	Passed  = "passed"
	Refused = "refused"
	Cut     = "cut" // it took many times the solution's steps or CPU time
)

//go:embed supervisor.go.txt
var supervisor string

// Answer returns one answer that holds all of the mutants, behind a switch.
// When checked, it starts itself once for each, prints their fates a line each,
// and exits. It also returns the index of the mutant to which each of its lines
// belongs, counting lines from 1.
func (s *Solution) Answer() (code string, owners map[int]int) {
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
			write(fmt.Sprintf("case %d: "+call+"\n", i+1, s.counted(f, m.edit)))
			for at := first; at < line; at++ {
				owners[at] = i
			}
		}
		write("}\n" + s.counted(f, edit{f.to, f.to, ""}))
		done = f.to
	}
	write(fmt.Sprintf("%s\n%s\nfunc _mutants() int { return %d }\n", s.source[done:], supervisor, len(s.Mutants)))
	return b.String(), owners
}

// counted returns a function's statements with the change made, counting their steps.
func (s *Solution) counted(f *function, change edit) string {
	edits := slices.DeleteFunc(slices.Clone(s.counters), func(e edit) bool {
		return e.from < f.from || e.from > f.to || (change.from < e.from && e.from < change.to)
	})
	edits = append(edits, change)
	slices.SortStableFunc(edits, func(a, b edit) int { return a.from - b.from })
	var b strings.Builder
	done := f.from
	for _, e := range edits {
		b.WriteString(s.source[done:e.from] + e.text)
		done = e.to
	}
	return b.String() + s.source[done:f.to]
}
