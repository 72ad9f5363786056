package twin

import (
	"fmt"
	"math/big"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Differ describes the first word or number in which what a twin printed differs
// from what its cell did. It returns "" if they agree.
func Differ(twin, cell string) string {
	if strings.TrimSpace(cell) == "" {
		return ""
	}
	a, b := tokens(twin), tokens(cell)
	for len(a) > 0 && len(b) > 0 {
		switch x, y := a[0], b[0]; {
		case strings.EqualFold(x.value, y.value):
			a, b = a[1:], b[1:]
		case x.whole == y.value:
			a, b = a[x.groups:], b[1:]
		case x.value == y.whole:
			a, b = a[1:], b[y.groups:]
		default:
			return fmt.Sprintf("it prints %s, where the cell prints %s", x.in(twin), y.in(cell))
		}
	}
	switch {
	case len(a) > 0:
		return fmt.Sprintf("it prints %s, where the cell's output has ended", a[0].in(twin))
	case len(b) > 0:
		return fmt.Sprintf("its output ends, where the cell prints %s", b[0].in(cell))
	}
	return ""
}

// Differ describes the first line in which what a twin printed differs from the
// statement. It returns "" if the statement holds.
func (s Statement) Differ(printed string) string {
	printed = strings.ReplaceAll(printed, "\r\n", "\n")
	if s.Fails { // the rest of a failure's report has paths, and changes with the interpreter
		for line := range strings.Lines(s.Text) {
			var found bool
			if _, printed, found = strings.Cut(printed, strings.TrimSpace(line)); !found {
				return fmt.Sprintf("it does not print %.80q", strings.TrimSpace(line))
			}
		}
		return ""
	}
	got, want := strings.Split(trim(printed), "\n"), strings.Split(trim(s.Text), "\n")
	for i := range max(len(got), len(want)) {
		switch {
		case i == len(got):
			return fmt.Sprintf("its output ends before line %d, %.80q", i+1, want[i])
		case i == len(want):
			return fmt.Sprintf("it goes on to line %d, %.80q", i+1, got[i])
		case strings.TrimRight(got[i], " \t") != strings.TrimRight(want[i], " \t"):
			return fmt.Sprintf("line %d of its output is %.80q, not %.80q", i+1, got[i], want[i])
		}
	}
	return ""
}

// A token is a word or a number.
type token struct {
	start, end int
	value      string

	// 1,200 may be one number or two, and agrees with either. If a token starts
	// such a number, whole is its value and groups counts its tokens.
	whole  string
	groups int
}

var (
	tokenPattern = regexp.MustCompile(`[\pL\pM]+|[-~−]?[0-9]+(?:\.[0-9]+)?(?:[eE][-+~]?[0-9]{1,3}\b)?|\pN`)
	thousands    = regexp.MustCompile(`^-?[1-9][0-9]{0,2}(,[0-9]{3})+$`)
	asMinus      = strings.NewReplacer("~", "-", "−", "-")
)

func tokens(text string) []token {
	var list []token
	for _, at := range tokenPattern.FindAllStringIndex(text, -1) {
		t := token{start: at[0], end: at[1], value: asMinus.Replace(text[at[0]:at[1]])}
		if before, _ := utf8.DecodeLastRuneInString(text[:t.start]); subtracts(before) {
			t.value = strings.TrimPrefix(t.value, "-")
		}
		// 2.50 is 2.5, but 0110 is not 110: it may be a row of a board.
		if strings.ContainsAny(t.value, ".eE") {
			if number, ok := new(big.Rat).SetString(t.value); ok {
				t.value = number.RatString()
			}
		}
		list = append(list, t)
	}
	for i, next := 0, 1; i < len(list); i, next = next, next+1 {
		run := []string{list[i].value}
		for ; next < len(list) && text[list[next-1].end:list[next].start] == ","; next++ {
			run = append(run, list[next].value)
		}
		if len(run) > 1 && thousands.MatchString(strings.Join(run, ",")) && !bracketed(text, list[i].start, list[next-1].end) {
			list[i].whole, list[i].groups = strings.Join(run, ""), len(run)
		}
	}
	return list
}

// subtracts reports whether a dash after r is no sign, as in i-1, 1-8 and ---3.
func subtracts(r rune) bool {
	return unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune(")]}-", r)
}

// bracketed reports whether text[start:end] is all of a list or a pair.
func bracketed(text string, start, end int) bool {
	return start > 0 && end < len(text) && strings.ContainsRune("([{", rune(text[start-1])) && strings.ContainsRune(")]}", rune(text[end]))
}

// in quotes the token and its line.
func (t token) in(text string) string {
	start := strings.LastIndexByte(text[:t.start], '\n') + 1
	line, _, _ := strings.Cut(text[start:], "\n")
	return fmt.Sprintf("%.80q (line %d: %.80q)", text[t.start:t.end], 1+strings.Count(text[:start], "\n"), strings.TrimSpace(line))
}
