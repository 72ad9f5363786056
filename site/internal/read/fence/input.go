package fence

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"example.com/boardbook/site/internal/diag"
	"example.com/boardbook/site/internal/read/source"
)

// inputForm is how an input is written, for messages.
const inputForm = "```text {input=\"ID\"}"

var (
	language    = regexp.MustCompile(`^[^\s{=]*(\s+|$)|^[^\s{=]*\{`)
	namesInput  = regexp.MustCompile(`(?i)(^|[\s{,])input\s*=`)
	errNoTarget = errors.New("input= names no cell; write " + inputForm + ", with the id of the cell that reads it")
)

// afterLanguage returns the attributes of a fence in any language, or in none.
func afterLanguage(info string) string {
	word := language.FindString(info)
	return info[len(strings.TrimSuffix(word, "{")):]
}

// Input reports whether a fence that is not Go says input=, and returns the id
// of the cell whose standard input it is. An error without ok is a likely slip.
func Input(info string) (cell string, ok bool, err error) {
	text := afterLanguage(info)
	attributes, err := split(text)
	if !slices.ContainsFunc(attributes, func(a attribute) bool { return a.name == "input" }) && (err == nil || !namesInput.MatchString(text)) {
		for _, a := range attributes {
			if diag.Nearest(a.name, slices.Values([]string{"input", "stdin"})) != "" {
				return "", false, fmt.Errorf("%s= is ignored; for a cell's standard input, write %s", source.Short(a.name), inputForm)
			}
		}
		return "", false, nil
	}
	switch {
	case err != nil:
		return "", true, err
	case len(attributes) > 1:
		return "", true, errors.New("an input takes no other attribute; write " + inputForm)
	}
	if cell = strings.TrimPrefix(strings.TrimSpace(attributes[0].value), "#"); cell == "" {
		return "", true, errNoTarget
	}
	return cell, true, nil
}
