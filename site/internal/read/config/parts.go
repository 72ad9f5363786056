package config

import (
	"cmp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

// A Part is a group of lessons that follow each other.
type Part struct {
	Title, Description Phrase
	Lessons            []Mention
}

// A Mention names a lesson or a file, on a line of the YAML.
type Mention struct {
	Name string
	Line int
}

// partKeys has the spellings of each of a part's keys.
var partKeys = map[string]string{
	"title": "title", "name": "title", "part": "title",
	"description": "description", "summary": "description",
	"lessons": "lessons", "chapters": "lessons", "slugs": "lessons",
}

const partForm = "write each as - {title: The core, lessons: [start, queens]}"

// parts reads a list of parts. A part may also be just "Title: [slug, …]".
func (r reader) parts(n *yaml.Node, what string) (parts []Part) {
	for _, item := range items(n) {
		switch {
		case isEmpty(item):
		case item.Kind != yaml.MappingNode:
			r.Errorf(r.line(item), "a part needs a title and lessons; %s", partForm)
		case hasPartKey(item):
			parts = append(parts, r.part(item))
		default:
			for title, lessons := range r.entries(item, what) {
				parts = append(parts, Part{Title: r.translations(title, "title"), Lessons: r.slugs(lessons, "lessons")})
			}
		}
	}
	return parts
}

func hasPartKey(n *yaml.Node) bool {
	for pair := range slices.Chunk(n.Content, 2) {
		if partKeys[strings.ToLower(pair[0].Value)] != "" {
			return true
		}
	}
	return false
}

// respell gives the keys of a mapping, which may be nil, their usual spellings.
func respell(n *yaml.Node, usual map[string]string) *yaml.Node {
	if n != nil && n.Kind == yaml.MappingNode {
		for pair := range slices.Chunk(n.Content, 2) {
			pair[0].Value = cmp.Or(usual[strings.ToLower(pair[0].Value)], pair[0].Value)
		}
	}
	return n
}

func (r reader) part(n *yaml.Node) (part Part) {
	r.fields(respell(n, partKeys), "a part",
		into(&part.Title, "title", r.translations),
		into(&part.Description, "description", r.translations),
		into(&part.Lessons, "lessons", r.slugs),
	)
	if len(part.Title) == 0 {
		r.Errorf(r.line(n), "the part has no title; %s", partForm)
	} else if len(part.Lessons) == 0 {
		r.Warnf(r.line(n), "the part has no lessons, and is left out; list their slugs, as in lessons: [start, queens]")
	}
	return part
}

func (r reader) slugs(n *yaml.Node, what string) []Mention {
	return r.words(n, what+" must be a list of slugs; write it as [start, queens]")
}

// A Course is what front matter says of the lesson's place in the book. One
// language says it for all.
type Course struct {
	Needs      []Mention // the lessons to read first
	Unnumbered bool      // a preface, a glossary or the like
}

// yesOrNo reads a switch in any of YAML's spellings.
func (r reader) yesOrNo(n *yaml.Node, what string, otherwise bool) bool {
	if n.Decode(&otherwise) != nil {
		r.Errorf(r.line(n), "%s must be true or false", what)
	}
	return otherwise
}
