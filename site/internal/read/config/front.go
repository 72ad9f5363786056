package config

import (
	"bytes"
	"regexp"

	"go.yaml.in/yaml/v3"

	"example.com/boardbook/site/internal/read/source"
)

// Front is the front matter of a lesson.
type Front struct {
	Title, Summary string
	Labels         map[string]string
	Course         Course
	Run            *bool // nil if it is left to the book
	End            int   // the offset of the Markdown that follows
}

var keyPattern = regexp.MustCompile(`^\s*(\{|["']?[\pL\d_.-]+["']?\s*[:：=])`)

// FrontMatter reads the front matter of f, if it has any. A first line of ---
// that is followed by prose is a rule, as in CommonMark.
func FrontMatter(f *source.File) Front {
	first, rest, _ := bytes.Cut(bytes.TrimLeft(f.Text, " \t\n"), []byte("\n"))
	start := len(f.Text) - len(rest)
	switch string(bytes.TrimSpace(first)) {
	case "---":
	case "+++":
		f.Errorf(f.Line(start-1), "the front matter is TOML; write it as YAML (title: …) between two lines of ---")
		return Front{}
	default:
		return Front{}
	}
	r := reader{f, f.Line(start - 1)}
	end, keyed, commented := start, false, false
	for line := range bytes.Lines(rest) {
		switch trimmed := bytes.TrimRight(line, " \t\n"); {
		case string(trimmed) == "---", string(trimmed) == "...":
			if commented && !keyed {
				return Front{} // the comment is a heading between two rules
			}
			front := r.front(f.Text[start:end])
			front.End = end + len(line)
			return front
		case keyed, len(trimmed) == 0:
		case trimmed[0] == '#':
			commented = true
		case keyPattern.Match(line):
			keyed = true
		default:
			return Front{}
		}
		end += len(line)
	}
	if keyed {
		f.Errorf(r.skipped, "the front matter is not closed; end it with a line of ---")
	}
	return Front{}
}

func (r reader) front(text []byte) (front Front) {
	r.fields(r.parse(text), "front matter",
		into(&front.Title, "title", r.phrase),
		into(&front.Summary, "summary", r.phrase),
		into(&front.Course.Needs, "needs", r.slugs),
		field{"numbered", func(n *yaml.Node) { front.Course.Unnumbered = !r.yesOrNo(n, "numbered", true) }},
		into(&front.Labels, "labels", r.labels),
		into(&front.Run, "run", r.run),
	)
	return front
}
