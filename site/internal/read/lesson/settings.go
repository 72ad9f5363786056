package lesson

import (
	"cmp"
	"io/fs"
	"path"
	"regexp"
	"slices"

	"example.com/boardbook/site/internal/diag"
	"example.com/boardbook/site/internal/read/config"
	"example.com/boardbook/site/internal/read/source"
)

const (
	defaultTitle    = "Boardbook"
	defaultLanguage = "en"
)

var (
	bookFile   = regexp.MustCompile(`^(?i)book\.ya?ml$`)
	labelsFile = regexp.MustCompile(`^(?i)labels\.(.+)\.ya?ml$`)
	yamlAsText = regexp.MustCompile(`^(?i)(book|labels\..+)\.ya?ml\.txt$`)
)

// settings are those of book.yaml, if there is one.
type settings struct {
	config.Settings
	file string
}

func readSettings(fsys fs.FS, t tree, problems *diag.List) (s settings) {
	for _, name := range t.files {
		switch base := path.Base(name); {
		case yamlAsText.MatchString(base):
			problems.Warnf(name, 0, "the name ends in .txt, so the file is ignored; rename it without that")
		case !bookFile.MatchString(base):
		case s.file != "":
			problems.Errorf(name, 0, "%s holds the book's settings too; keep one", s.file)
		default:
			f, _ := readInput(fsys, name, "").decode()
			s = settings{config.ReadBook(f), name}
			*problems = append(*problems, f.Problems...)
		}
	}
	if s.file == "" {
		if _, err := fs.Stat(fsys, "book.yaml"); err == nil {
			problems.Warnf("book.yaml", 0, "the file is ignored here; move it into %s/", Dir)
		}
	}
	return s
}

// book returns a book that has the settings and nothing else yet.
func (s settings) book(languages []string) *Book {
	if len(languages) == 0 {
		languages = []string{defaultLanguage}
	}
	s.ID, s.Languages = cmp.Or(s.ID, slugify(s.Title.In("")), "book"), languages
	if len(s.Title) == 0 {
		s.Title = config.Phrase{{Text: defaultTitle}}
	}
	return &Book{Settings: s.Settings}
}

// cover finds the cell that book.yaml names. The home page can do without it,
// so deleting that lesson does not stop the build.
func (s settings) cover(units []*unit, problems *diag.List) string {
	if s.Cover == "" {
		return ""
	}
	covers := map[string]bool{}
	for _, u := range units {
		for _, cell := range u.docs[0].page.Cells {
			if cell.Runs() {
				covers[u.slug+"/"+cell.ID] = true
			}
		}
	}
	slug, _ := s.CoverCell()
	if covers[s.Cover] {
		return s.Cover
	}
	if !slices.ContainsFunc(units, func(u *unit) bool { return u.slug == slug && !u.whole() }) {
		problems.Warnf(s.file, s.CoverLine, "cover %q names no cell that runs; %s", source.Short(s.Cover),
			nearestID(new(source.File), s.Cover, covers, "write a lesson's slug and a cell's id, as SLUG/ID, or remove the line"))
	}
	return ""
}

func readLabels(fsys fs.FS, t tree, languages []string, problems *diag.List) (map[string]map[string]string, map[string]*source.File) {
	labels, files := map[string]map[string]string{}, map[string]*source.File{}
	for _, lang := range languages {
		labels[lang] = nil
	}
	for _, name := range t.files {
		match := labelsFile.FindStringSubmatch(path.Base(name))
		if match == nil {
			continue
		}
		switch lang, _ := config.Language(match[1]); {
		case !slices.Contains(languages, lang):
			problems.Warnf(name, 0, "%s is not a language of the book, so the file is ignored; rename it, or add the language in book.yaml", match[1])
		case labels[lang] != nil:
			problems.Errorf(name, 0, "another file holds the labels for %s too; keep one", lang)
		default:
			f, _ := readInput(fsys, name, "").decode()
			labels[lang], files[lang] = config.Labels(f), f
			*problems = append(*problems, f.Problems...)
		}
	}
	return labels, files
}
