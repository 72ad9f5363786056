package twin

import (
	"errors"
	"path"
	"regexp"
	"slices"
	"strings"
)

// Show returns the lines of code between the comments "show" and "end show", or
// all of it if it has none. With an error it returns the line at fault.
func (l *Language) Show(code string) (shown string, line int, err error) {
	var parts []string
	var part strings.Builder
	opened := 0 // the line of the "show" in force
	for text := range strings.Lines(code) {
		line++
		switch mark := l.mark(text); {
		case mark == "show" && opened > 0:
			return "", line, errors.New(`"show" follows another "show"; put "end show" between them, or remove one`)
		case mark == "show":
			opened = line
			part.Reset()
		case mark == "end show" && opened == 0:
			return "", line, errors.New(`"end show" follows no "show"; put a comment that says "show" above the lines to show`)
		case mark == "end show":
			parts, opened = append(parts, trim(part.String())), 0
		default:
			part.WriteString(excuse.ReplaceAllString(text, ""))
		}
	}
	if opened > 0 || parts == nil {
		parts = append(parts, trim(part.String()))
	}
	if shown = trim(strings.Join(parts, "\n\n")); shown == "" {
		return "", max(opened, 1), errors.New(`the twin has no code to show; write some, below the "show" if it has one`)
	}
	return shown, 0, nil
}

// excuse matches a comment that speaks to Python's linters, and not to the reader.
var excuse = regexp.MustCompile(`(?m)  # (noqa: |type: ignore\[).*$`)

// mark returns what a line says, if it is only a comment.
func (l *Language) mark(line string) string {
	match := l.comment.FindStringSubmatch(strings.TrimSpace(line))
	if match == nil {
		return ""
	}
	return strings.ToLower(strings.Join(strings.Fields(match[1]), " "))
}

var blankEdges = regexp.MustCompile(`^\s*\n|\s+$`)

func trim(code string) string { return blankEdges.ReplaceAllString(code, "") }

// Each kind of quote is looked for alone, as an apostrophe in a comment would hide the other.
var quoted = []*regexp.Regexp{regexp.MustCompile(`"([^"\n]+)"`), regexp.MustCompile(`'([^'\n]+)'`)}

// Strings returns the texts that code has in quotes. Any of them may be a path.
func Strings(code string) (texts []string) {
	for _, pattern := range quoted {
		for _, match := range pattern.FindAllStringSubmatch(code, -1) {
			texts = append(texts, path.Clean(match[1]))
		}
	}
	return texts
}

// Loads returns those of files that code imports, or names in quotes. The folder
// that a name starts from is known only when the code runs, so any will do.
func (l *Language) Loads(code string, files []string) []string {
	var ends []string
	for _, text := range Strings(code) {
		ends = append(ends, strings.TrimPrefix(path.Clean("/"+text), "/")) // without ../
	}
	if l.modules != nil {
		ends = append(ends, l.modules(code)...)
	}
	return slices.DeleteFunc(slices.Clone(files), func(name string) bool {
		return !slices.ContainsFunc(ends, func(end string) bool { return strings.HasSuffix("/"+name, "/"+end) })
	})
}

var (
	pythonImport = regexp.MustCompile(`(?m)(?:^|[:;])[ \t]*(?:from[ \t]+(\S+)[ \t]+)?import[ \t]+(\([^)]*\)|[^#;\n]*)`)
	dottedName   = regexp.MustCompile(`[\pL\pN_.]+`)
)

func pythonModules(code string) (ends []string) {
	for _, match := range pythonImport.FindAllStringSubmatch(code, -1) {
		for _, name := range append(dottedName.FindAllString(match[2], -1), "") {
			module := ""
			for part := range strings.FieldsFuncSeq(match[1]+"."+name, func(r rune) bool { return r == '.' }) {
				module = path.Join(module, part)
				ends = append(ends, module+".py", module+"/__init__.py")
			}
		}
	}
	return ends
}
