// Package fence reads the opening line of a go fence: its id and attributes.
package fence

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/boardbook/site/internal/read/source"
)

// An attribute is one name="value" of a fence. #x is the attribute id="x".
type attribute struct{ name, value string }

// CutGo reports whether a fence's info string names Go, and returns the rest
// of it. Besides go and golang in any case, it knows the {go} and {.go} of
// other tools.
func CutGo(info string) (rest string, ok bool) {
	info, braced := strings.CutPrefix(info, "{")
	if braced {
		info = strings.TrimPrefix(strings.TrimSpace(info), ".")
	}
	word, rest := cutWord(info, "{}")
	if !strings.EqualFold(word, "go") && !strings.EqualFold(word, "golang") {
		return "", false
	}
	if after, closed := strings.CutPrefix(rest, "}"); braced && closed {
		return after, true
	} else if braced {
		return "{" + rest, true
	}
	return rest, true
}

func isSeparator(r rune) bool { return r == ',' || unicode.IsSpace(r) }

// cutWord cuts text at its first separator or other stop, and trims the rest.
func cutWord(text, stops string) (word, rest string) {
	rest = strings.TrimLeftFunc(text, func(r rune) bool { return !isSeparator(r) && !strings.ContainsRune(stops, r) })
	return text[:len(text)-len(rest)], strings.TrimSpace(rest)
}

// split returns the attributes in text, which may be in braces. On an error it
// returns those before it.
func split(text string) ([]attribute, error) {
	text, braced := strings.CutPrefix(strings.TrimSpace(text), "{")
	var attributes []attribute
	for {
		text = strings.TrimLeftFunc(text, isSeparator)
		switch {
		case text == "" && braced:
			return attributes, errors.New("the attributes are not closed; end them with }")
		case text == "", text == "}" && braced:
			return attributes, nil
		case text[0] == '}' && braced:
			return attributes, fmt.Errorf("%q follows the attributes; move it inside the braces", source.Short(strings.TrimSpace(text[1:])))
		}
		a, rest, err := cutAttribute(text)
		if err != nil {
			return attributes, err
		}
		attributes, text = append(attributes, a), rest
	}
}

func cutAttribute(text string) (a attribute, rest string, err error) {
	if text[0] == '#' {
		id, rest := cutBare(text[1:])
		return attribute{"id", id}, rest, nil
	}
	word, rest := cutWord(text, `={}"'`)
	if word == "" {
		return a, "", fmt.Errorf(`the attributes cannot be read from %q on; write them as {#id name="value"}`, source.Short(text))
	}
	a.name = strings.ToLower(word)
	rest, assigned := strings.CutPrefix(rest, "=")
	if !assigned {
		return a, "", bareWordError(word)
	}
	rest = strings.TrimSpace(rest)
	quote, size := utf8.DecodeRuneInString(rest)
	closers, quoted := closingQuotes[quote]
	if !quoted {
		a.value, rest = cutBare(rest)
		return a, rest, nil
	}
	var closed bool
	if a.value, rest, closed = cutQuoted(rest[size:], closers); !closed {
		return a, "", fmt.Errorf("the value of %s= is not closed; end it with a quote", source.Short(a.name))
	}
	return a, rest, nil
}

// closingQuotes includes the curly quotes that editors put in unasked.
var closingQuotes = map[rune]string{'"': `"`, '\'': `'`, '“': `”“"`, '”': `”"`, '‘': `’‘'`, '’': `’'`}

// cutQuoted reads up to a closing quote. A backslash escapes that quote, and
// is otherwise kept, so that Go expressions need no second layer of escapes.
func cutQuoted(text, closers string) (value, rest string, closed bool) {
	var b strings.Builder
	escaped := false
	for i, r := range text {
		closer := strings.ContainsRune(closers, r)
		switch {
		case escaped:
			if !closer {
				b.WriteByte('\\')
			}
			b.WriteRune(r)
			escaped = false
		case r == '\\':
			escaped = true
		case closer:
			return b.String(), text[i+utf8.RuneLen(r):], true
		default:
			b.WriteRune(r)
		}
	}
	return "", "", false
}

// cutBare reads up to a space, or to the brace that closes the attributes.
func cutBare(text string) (value, rest string) {
	depth := 0
	for i, r := range text {
		switch {
		case r == '{':
			depth++
		case r == '}' && depth > 0:
			depth--
		case r == '}', unicode.IsSpace(r):
			return strings.TrimSuffix(text[:i], ","), text[i:]
		}
	}
	return strings.TrimSuffix(text, ","), ""
}
