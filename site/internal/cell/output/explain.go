package output

import (
	"slices"
	"strings"
)

// explanations lists the compiler errors and panics that beginners meet most:
// the name of a label "output.why-NAME", and the words by which Go reports it.
// The first row that fits is taken.
var explanations = []struct {
	name  string
	words []string
}{
	{"assignment", []string{"syntax error: cannot use assignment"}},
	{"brace-line", []string{"missing function body", "unexpected semicolon or newline before {", "expected { after", "unexpected keyword else", "unexpected newline, expected {"}},
	{"comma", []string{"possibly missing comma"}},
	{"unclosed", []string{"unexpected EOF"}},
	{"nested-func", []string{", expected ("}},
	{"loop", []string{"unexpected name in,"}},
	{"syntax", []string{"syntax error: "}},

	{"unused", []string{"declared and not used"}},
	{"unused-import", []string{"imported and not used"}},
	{"undefined", []string{"undefined: "}},
	{"no-member", []string{"has no field or method"}},
	{"missing-return", []string{"missing return"}},
	{"character", []string{"mismatched types byte and untyped string"}},
	{"array-length", []string{"array length "}},
	{"types", []string{"mismatched types", " value in "}},
	{"condition", []string{"non-boolean condition"}},
	{"redeclared", []string{"no new variables on left side of :=", "redeclared in this block"}},
	{"count", []string{"assignment mismatch", "not enough arguments", "too many arguments", "not enough return values", "too many return values"}},
	{"result-unused", []string{") is not used"}},

	{"index", []string{"runtime error: index out of range"}},
	{"bounds", []string{"runtime error: slice bounds out of range"}},
	{"nil-map", []string{"assignment to entry in nil map"}},
	{"nil", []string{"runtime error: invalid memory address or nil pointer dereference"}},
	{"zero", []string{"runtime error: integer divide by zero"}},
	{"overflow", []string{"fatal error: stack overflow"}},
	{"deadlock", []string{"all goroutines are asleep"}},
}

// explanation returns the name of the sentence that goes with one of Go's messages, or "".
func explanation(message string) string {
	for _, e := range explanations {
		if slices.ContainsFunc(e.words, func(words string) bool { return strings.Contains(message, words) }) {
			return e.name
		}
	}
	return ""
}
