package fence

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"example.com/boardbook/site/internal/cell/notebook"
	"example.com/boardbook/site/internal/cell/output"
	"example.com/boardbook/site/internal/read/source"
)

var (
	playerNames = []string{"watch", "board", "focus", "found", "steps"}
	names       = append([]string{"from", "mode", "expect", "timeout", "diff", "twin", "caption", "solution", "check", "files", "predict", "trace"}, playerNames...)

	modes    = []string{modeRun, string(notebook.NoRun), string(notebook.Hide), string(notebook.Exercise)}
	failures = []string{string(output.Panic), string(output.CompileError), string(output.Timeout)}
)

// Parse returns the cell that the attributes after a fence's language
// describe, without its code and place, and what is wrong with them.
func Parse(text string) (notebook.Cell, []error) {
	var cell notebook.Cell
	var player notebook.Player
	var errs []error
	attributes, err := split(text)
	given := map[string]bool{}
	for _, a := range attributes {
		if len(errs) > len(names) {
			break // this is no list of attributes
		}
		if given[a.name] {
			errs = append(errs, fmt.Errorf("%s is given twice; keep one", source.Short(a.name)))
		} else if err := set(&cell, &player, a); err != nil {
			errs = append(errs, err)
		}
		given[a.name] = true
	}
	if cell.Mode == modeRun {
		cell.Mode, given["mode"] = notebook.Normal, false
	}
	if player.Trace != nil {
		cell.Player = new(player)
	}
	if err != nil {
		errs = append(errs, err)
	}
	if errs == nil {
		errs = conflicts(cell, given)
	}
	return cell, errs
}

// othersNames gives our way to write the commonest attributes of other tools.
var othersNames = map[string]string{"title": `caption="…"`, "filename": `caption="…"`, "echo": `mode="hide"`, "eval": `mode="norun"`}

func set(cell *notebook.Cell, player *notebook.Player, a attribute) (err error) {
	value := strings.TrimSpace(a.value)
	switch {
	case a.name == "id":
		if err = CheckID(value); err == nil {
			cell.ID = value
		}
		return err
	case a.name == "input":
		return errors.New("input= belongs on a fence of its own, which holds the text; write " + inputForm + ", with this cell's id")
	case othersNames[a.name] != "":
		return fmt.Errorf("unknown attribute %q; did you mean %s?", a.name, othersNames[a.name])
	case !slices.Contains(names, a.name):
		return fmt.Errorf("unknown attribute %q; %s", source.Short(a.name), source.Suggest(a.name, names...))
	case strings.TrimFunc(value, isSeparator) == "" && a.name != "caption":
		return fmt.Errorf("%s= has no value; give it one, or remove it", a.name)
	}
	switch a.name {
	case "from":
		cell.From = strings.FieldsFunc(value, isSeparator)
	case "mode":
		cell.Mode, err = oneOf[notebook.Mode](a.name, value, modes)
	case "expect":
		cell.Expect, err = oneOf[output.Cause](a.name, value, failures)
	case "timeout":
		if cell.Timeout, err = time.ParseDuration(value); err != nil || cell.Timeout <= 0 {
			return fmt.Errorf(`timeout=%q is not a length of time; write a positive number and a unit, as in "30s" or "500ms"`, source.Short(value))
		}
	case "files":
		cell.Files, err = files(value)
	case "predict":
		cell.Predict = value
	case "twin":
		cell.Twins = commaList(value)
	case "diff":
		cell.Diff = value
	case "caption":
		cell.Caption = value
	case "solution":
		cell.SolutionOf = value
	case "check":
		cell.CheckOf = value
	case "trace":
		player.Trace = strings.FieldsFunc(value, isSeparator)
	case "watch":
		player.Watch = value
	case "board":
		player.Board = value
	case "focus":
		player.Focus = value
	case "found":
		player.Found = value
	case "steps":
		if player.Steps, err = strconv.Atoi(value); err != nil || player.Steps <= 0 {
			return fmt.Errorf(`steps=%q is not a count; write a positive whole number, as in "2000"`, source.Short(value))
		}
	}
	return err
}

// commaList returns the names in a list. Only commas part them, as a name may have spaces.
func commaList(value string) (names []string) {
	for name := range strings.SplitSeq(value, ",") {
		if name = strings.TrimSpace(name); name != "" {
			names = append(names, name)
		}
	}
	return names
}

func oneOf[T ~string](name, value string, allowed []string) (T, error) {
	if word := strings.ToLower(value); slices.Contains(allowed, word) {
		return T(word), nil
	}
	return "", fmt.Errorf("unknown value %s=%q; %s", name, source.Short(value), source.Suggest(value, allowed...))
}

// conflicts reports attributes that could have no effect beside the others.
func conflicts(cell notebook.Cell, given map[string]bool) (errs []error) {
	refuse := func(reason string, names ...string) {
		for _, name := range names {
			if given[name] {
				errs = append(errs, fmt.Errorf("%s= cannot be used %s", name, reason))
			}
		}
	}
	if !given["trace"] {
		refuse(`without trace=; name the functions to step through, as in trace="search"`, playerNames...)
	}
	if cell.Mode == notebook.Hide {
		refuse(`with mode="hide", which shows no code; remove one of them`, "twin")
	}
	switch {
	case given["check"]:
		refuse("on an exercise's check, which is hidden and must pass; remove it", "solution", "mode", "expect", "trace", "diff", "twin", "predict")
	case given["solution"]:
		refuse("on an exercise's solution, which is shown and must run; remove it", "mode", "expect")
	case cell.Mode == notebook.NoRun:
		refuse(`with mode="norun", as the cell is not run; remove one of them`, "expect", "timeout", "files", "predict", "trace")
	case cell.Expect == output.CompileError:
		refuse(`with expect="compile-error", as the cell never runs; remove one of them`, "trace")
	}
	return errs
}

// bareWordError explains a word that stands among the attributes with no =.
func bareWordError(word string) error {
	switch lower := strings.ToLower(strings.TrimPrefix(word, ".")); {
	case slices.Contains(modes, lower):
		return fmt.Errorf("unknown attribute %q; did you mean mode=%q?", word, lower)
	case slices.Contains(names, lower):
		return fmt.Errorf(`%s has no value; write %s="…"`, word, lower)
	case slices.Contains(failures, lower):
		return fmt.Errorf("unknown attribute %q; did you mean expect=%q?", word, lower)
	}
	return fmt.Errorf(`unknown attribute %q; write an id as #id and an attribute as name="value", with quotes if it has spaces`, source.Short(word))
}

// CheckID reports why id cannot be the id of a cell or a heading.
func CheckID(id string) error {
	switch {
	case id == "":
		return errors.New("the id is empty; write it straight after the #")
	case len(id) > 100:
		return fmt.Errorf("the id %q is longer than 100 bytes; shorten it", source.Short(id))
	case id[0] == '-' || strings.ContainsFunc(id, func(r rune) bool { return !IsIDRune(r) }):
		return fmt.Errorf("%q cannot be an id; use letters, digits, _ and (after the first) -", id)
	}
	return nil
}

// IsIDRune reports whether r may be part of an id.
func IsIDRune(r rune) bool {
	return r == '-' || r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r)
}
