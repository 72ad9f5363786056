package lesson

import (
	"bytes"
	"regexp"
	"slices"

	"example.com/boardbook/site/internal/diag"
	"example.com/boardbook/site/internal/read/source"
)

// compareLabels warns of each label that one language has and another lacks,
// where readers would see its key. files holds labels.LANG.yaml by language.
func (l *Loader) compareLabels(book *Book, files map[string]*source.File, problems *diag.List) {
	has := func(labels map[string]string, key string) bool { _, ok := labels[key]; return ok }
	lacks := func(lang, key string) bool { return !has(book.Labels[lang], key) && !has(l.Theme, key) }
	for _, lang := range book.Languages {
		for from, f := range files {
			for key := range book.Labels[from] {
				if lacks(lang, key) && !slices.ContainsFunc(book.Lessons, func(in *Lesson) bool { return has(in.Page(lang).Labels, key) }) {
					problems.Warnf(f.Name, keyLine(f.Text, key), "the label %q is not in labels.%s.yaml, so readers would see its key; add it there", source.Short(key), lang)
				}
			}
		}
		for _, in := range book.Lessons {
			other := in.Page(lang)
			for _, page := range in.Pages {
				for key := range page.Labels {
					// A page with no text is one that could not be read.
					if lacks(lang, key) && !has(other.Labels, key) && !other.Fallback() && other.Doc.HasChildren() {
						problems.Warnf(page.File, keyLine(page.Source, key), "the label %q is not in %s, so readers would see its key; add it to the labels there", source.Short(key), other.File)
					}
				}
			}
		}
	}
}

// keyLine returns the first line of YAML that has the key.
func keyLine(text []byte, key string) int {
	at := regexp.MustCompile(`(?m)(?:^|[ {,])["']?` + regexp.QuoteMeta(key) + `["']? *:`).FindIndex(text)
	if at == nil {
		return 1
	}
	return 1 + bytes.Count(text[:at[0]], []byte("\n"))
}
