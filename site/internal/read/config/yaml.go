// Package config reads the YAML of a book: book.yaml, files of labels, and the
// front matter of lessons.
package config

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"iter"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"example.com/boardbook/site/internal/read/source"
)

// A reader reads YAML that is part of a file. It takes every scalar as the text
// that was typed, so that a title may be 1984 and a language no.
type reader struct {
	*source.File
	skipped int // lines of the file before the YAML
}

func (r reader) line(n *yaml.Node) int { return r.skipped + n.Line }

// parse returns the root of the YAML in text, or nil if it has none.
func (r reader) parse(text []byte) *yaml.Node {
	var root *yaml.Node
	decoder := yaml.NewDecoder(bytes.NewReader(plainSpaces(text)))
	for {
		var doc yaml.Node
		switch err := decoder.Decode(&doc); {
		case errors.Is(err, io.EOF):
			return root
		case err != nil:
			r.syntaxError(text, err)
			return nil
		case len(doc.Content) == 0 || isEmpty(doc.Content[0]):
		case root != nil:
			r.Errorf(r.line(&doc), "a second YAML document starts here; remove the ---")
			return root
		default:
			root = doc.Content[0]
		}
	}
}

const wideSpaces = "\u00a0\u3000"

// lineStart matches a line up to its value.
var lineStart = regexp.MustCompile(`(?m)^[-\p{Zs}]*([^:\n"'\p{Zs}]+\p{Zs}*:\p{Zs}*)?`)

// plainSpaces fixes the no-break and ideographic spaces that pasting and input
// methods leave before a value. YAML would take them for text.
func plainSpaces(text []byte) []byte {
	if !bytes.ContainsAny(text, wideSpaces) {
		return text
	}
	return lineStart.ReplaceAllFunc(text, func(start []byte) []byte {
		for _, space := range wideSpaces {
			start = bytes.ReplaceAll(start, []byte(string(space)), []byte(" "))
		}
		return start
	})
}

var errorPattern = regexp.MustCompile(`^yaml: (?:line (\d+): )?`)

func (r reader) syntaxError(text []byte, err error) {
	line, what := 1, err.Error()
	if match := errorPattern.FindStringSubmatch(what); match != nil {
		what = what[len(match[0]):]
		if n, err := strconv.Atoi(match[1]); err == nil {
			line = n
		}
	}
	advice := `write each line as name: value, indent evenly, and put "quotes" around a value that holds a colon or starts with punctuation`
	if tab := bytes.Index(text, []byte("\n\t")); tab >= 0 {
		line, what, advice = 2+bytes.Count(text[:tab], []byte("\n")), "it is indented with a tab", "use spaces"
	}
	if bytes.HasPrefix(bytes.TrimSpace(text), []byte("```")) {
		what, advice = "it is inside a Markdown fence", "remove the lines of backticks"
	}
	r.Errorf(r.skipped+line, "this is not valid YAML (%s); %s", source.Short(what), advice)
}

func isEmpty(n *yaml.Node) bool { return n.Kind == yaml.ScalarNode && n.Value == "" }

// entries yields the keys and values of a mapping, which what names.
func (r reader) entries(n *yaml.Node, what string) iter.Seq2[*yaml.Node, *yaml.Node] {
	return func(yield func(key, value *yaml.Node) bool) {
		if n == nil || isEmpty(n) {
			return
		}
		if n.Kind != yaml.MappingNode {
			r.Errorf(r.line(n), "%s must hold names with values; write each as name: value, with a space after the colon", what)
			return
		}
		lines := make(map[string]int, len(n.Content)/2)
		for pair := range slices.Chunk(n.Content, 2) {
			key, value := pair[0], pair[1]
			if value.Kind == yaml.AliasNode {
				value = value.Alias
			}
			switch first, seen := lines[key.Value]; {
			case key.Kind != yaml.ScalarNode:
				r.Errorf(r.line(key), `a name in %s is not plain text; put "quotes" around it`, what)
			case seen:
				r.Errorf(r.line(key), "%q is already given on line %d; keep one", source.Short(key.Value), first)
			case !yield(key, value):
				return
			default:
				lines[key.Value] = r.line(key)
			}
		}
	}
}

// A field is a key that a mapping may have, and what reads its value.
type field struct {
	key  string
	read func(*yaml.Node)
}

// into returns a field whose value, as read gives it, is stored in *to.
func into[T any](to *T, key string, read func(n *yaml.Node, key string) T) field {
	return field{key, func(n *yaml.Node) { *to = read(n, key) }}
}

// fields reads a mapping whose keys, in any case, should be those of known.
func (r reader) fields(n *yaml.Node, what string, known ...field) {
	keys := make([]string, len(known))
	for i, f := range known {
		keys[i] = f.key
	}
	for key, value := range r.entries(n, what) {
		name := strings.ToLower(key.Value)
		if i := slices.Index(keys, name); i >= 0 {
			known[i].read(value)
		} else {
			r.Warnf(r.line(key), "unknown key %q is ignored; %s", source.Short(key.Value), source.Suggest(name, keys...))
		}
	}
}

// items returns those of a list. Anything else is a list of one.
func items(n *yaml.Node) []*yaml.Node {
	if n.Kind == yaml.SequenceNode {
		return n.Content
	}
	return []*yaml.Node{n}
}

// words reads a list of words, or a single line with commas or spaces. The fault is for anything else.
func (r reader) words(n *yaml.Node, fault string) (words []Mention) {
	for _, item := range items(n) {
		if item.Kind != yaml.ScalarNode {
			r.Errorf(r.line(item), "%s", fault)
			continue
		}
		for word := range strings.FieldsSeq(strings.ReplaceAll(item.Value, ",", " ")) {
			words = append(words, Mention{word, r.line(item)})
		}
	}
	return words
}

// toggle reads true or false, or else returns nil. The hint says what the choice is for.
func (r reader) toggle(n *yaml.Node, what, hint string) (on *bool) {
	if isEmpty(n) || n.Decode(&on) != nil {
		r.Errorf(r.line(n), "%s must be true or false, without quotes; %s", what, hint)
		return nil
	}
	return cmp.Or(on, new(false)) // null is false
}

func (r reader) run(n *yaml.Node, what string) *bool {
	return r.toggle(n, what, "with false, go fences are listings")
}

// text returns a scalar as it was typed.
func (r reader) text(n *yaml.Node, what string) string {
	if n.Kind != yaml.ScalarNode {
		r.Errorf(r.line(n), `%s must be one piece of text; put "quotes" around it`, source.Short(what))
		return ""
	}
	if comment := n.LineComment; n.Style == 0 && len(comment) > 1 && comment[1] != ' ' {
		r.Warnf(r.line(n), `%q is read as a comment; put "quotes" around the value, or a space after the #`, source.Short(comment))
	}
	return n.Value
}

// phrase returns a scalar on one line.
func (r reader) phrase(n *yaml.Node, what string) string {
	text := strings.Join(strings.Fields(r.text(n, what)), " ")
	if strings.Contains(text, "`{go}") {
		r.Errorf(r.line(n), "%s cannot hold an inline value; move it into a paragraph", what)
	}
	return text
}

func (r reader) labels(n *yaml.Node, what string) map[string]string {
	labels := map[string]string{}
	for key, value := range r.entries(n, what) {
		labels[key.Value] = r.text(value, "the label "+key.Value)
	}
	return labels
}

// Labels reads a file of labels.
func Labels(f *source.File) map[string]string {
	r := reader{File: f}
	return r.labels(r.parse(f.Text), "a file of labels")
}
