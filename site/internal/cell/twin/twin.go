// Package twin describes twins: programs in other languages that do what a cell
// does. It says which lines of one are shown, which files it loads, how it is
// run and whether it agrees with its cell. It reads no file and runs nothing.
package twin

import (
	"path"
	"regexp"
	"slices"
	"strings"
)

// A Language is one that a twin can be written in.
type Language struct {
	ID   string // in pages and in a Markdown fence; chroma knows it too
	Name string
	Ext  string

	Command []string // the interpreter and its flags, which the file follows
	Version string   // the flag with which the interpreter names itself
	Env     []string // makes its output the same everywhere

	comment *regexp.Regexp             // matches a line that is only a comment, and holds its text
	modules func(code string) []string // the ends of the paths that code imports, if the language has imports
	include *regexp.Regexp             // matches a line that runs another file in its place, and holds its path
}

// Languages lists them in the order of a page's tabs. web/twins/twins.css names each ID.
var Languages = []*Language{
	{
		ID: "python", Name: "Python", Ext: ".py", Command: []string{"python3"}, Version: "--version",
		Env:     []string{"PYTHONUTF8=1", "PYTHONUNBUFFERED=1", "PYTHONHASHSEED=0", "PYTHON_COLORS=0"},
		comment: regexp.MustCompile(`^#+(.*)$`), modules: pythonModules,
	},
	{
		ID: "sml", Name: "Standard ML", Ext: ".sml", Command: []string{"poly", "--script"}, Version: "-v",
		comment: regexp.MustCompile(`^\(\*(.*)\*\)$`), include: regexp.MustCompile(`^use\s*"([^"]+)"\s*;\s*$`),
	},
}

// LanguageOf returns the language of a file, or nil.
func LanguageOf(name string) *Language {
	if i := slices.IndexFunc(Languages, func(l *Language) bool { return l.Ext == path.Ext(name) }); i >= 0 {
		return Languages[i]
	}
	return nil
}

// A Twin is one program of a cell. Its paths are relative to the lesson's folder.
type Twin struct {
	*Language
	Path  string
	Code  string // the whole file, decoded
	Shown string // the lines that a page shows

	// Files holds the twin, the files that it loads and its input, as they are
	// saved. It is run among these alone, in the folder Dir.
	Files map[string][]byte
	Dir   string
	Input string // the file that holds its standard input, if it has any

	Stated *Statement // nil if it agrees with its cell
}

// The endings of a file beside a twin that states what the twin does.
const (
	PrintsExt = ".out"
	FailsExt  = ".err"
)

// A Statement is what the lesson says that a twin does.
type Statement struct {
	Fails bool
	Text  string // all that it prints; if it fails, some of that
}

// Args returns the command that runs the twin in its Dir.
func (t Twin) Args() []string { return append(slices.Clone(t.Command), t.local(t.Path)) }

// Shell returns the command as a reader types it in the folder that holds Files.
// It leaves out the step into Dir.
func (t Twin) Shell() string {
	var words []string
	for _, arg := range t.Args() {
		words = append(words, Quote(arg))
	}
	if t.Input != "" {
		words = append(words, "<", Quote(t.local(t.Input)))
	}
	return strings.Join(words, " ")
}

// local returns the path from Dir of a file below it, so that it cannot pass for a flag.
func (t Twin) local(name string) string {
	if name = strings.TrimPrefix(name, t.Dir+"/"); strings.HasPrefix(name, "-") {
		return "./" + name
	}
	return name
}

var bareWord = regexp.MustCompile(`^[\pL\pN_./-]+$`)

// Quote returns a word as a POSIX shell reads it.
func Quote(word string) string {
	if bareWord.MatchString(word) {
		return word
	}
	return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
}
