package lesson

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"example.com/boardbook/site/internal/diag"
	"example.com/boardbook/site/internal/parallel"
	"example.com/boardbook/site/internal/read/config"
	"example.com/boardbook/site/internal/read/fence"
	"example.com/boardbook/site/internal/read/source"
)

// Litter reports whether a file or folder with this base name is one that
// editors and systems leave behind. Load ignores it.
func Litter(name string) bool {
	name = strings.ToLower(name)
	switch name {
	case "thumbs.db", "ehthumbs.db", "desktop.ini", "__macosx", "__pycache__", "icon\r", "@eadir", "4913":
		return true
	}
	switch path.Ext(name) {
	case ".swp", ".swo", ".swx", ".tmp", ".bak", ".orig", ".rej", ".crswap":
		return true
	}
	return strings.HasPrefix(name, ".") || strings.HasPrefix(name, "~") || strings.HasSuffix(name, "~") ||
		strings.HasPrefix(name, "#") && strings.HasSuffix(name, "#") ||
		strings.Contains(name, "___jb_") || strings.HasSuffix(name, ":zone.identifier")
}

var windowsDevice = regexp.MustCompile(`^(con|prn|aux|nul|(com|lpt)\d)(\.|$)`)

// CheckSlug reports why slug cannot name a lesson.
func CheckSlug(slug string) error {
	switch lower := strings.ToLower(slug); {
	case slug == "" || slug[0] == '-' || slug[0] == '.' ||
		strings.ContainsFunc(slug, func(r rune) bool { return r != '.' && !fence.IsIDRune(r) }):
		return fmt.Errorf("%q cannot be part of a page's address; name the lesson with letters, digits and hyphens", slug)
	case len(slug) > 100:
		return fmt.Errorf("the slug %q is longer than 100 bytes; shorten it", source.Short(slug))
	case lower == "index" || lower == "404":
		return fmt.Errorf("the slug %q is reserved for a page of the site; choose another name", slug)
	case windowsDevice.MatchString(lower):
		return fmt.Errorf("the slug %q is reserved by Windows; choose another name", slug)
	}
	return nil
}

var folderPattern = regexp.MustCompile(`^(\d+)[-_. ]+(.+)$`)

// SplitFolder returns the number and the slug in a folder's name.
func SplitFolder(name string) (number, slug string) {
	slug = norm.NFC.String(name)
	if match := folderPattern.FindStringSubmatch(slug); match != nil {
		number, slug = match[1], match[2]
	} else if strings.Trim(slug, "0123456789") == "" {
		number = slug
	}
	return number, strings.Join(strings.Fields(slug), "-")
}

// A folder is a folder directly under lessons/.
type folder struct {
	dir, number, slug string
	files             []string          // every file in it or below it
	texts             map[string]string // the lesson's file for each language
}

// compareFolders orders by number, which may be of any length, and puts folders
// without one last.
func compareFolders(a, b *folder) int {
	if (a.number == "") != (b.number == "") {
		return cmp.Compare(len(b.number), len(a.number))
	}
	x, y := strings.TrimLeft(a.number, "0"), strings.TrimLeft(b.number, "0")
	return cmp.Or(cmp.Compare(len(x), len(y)), cmp.Compare(x, y), cmp.Compare(a.slug, b.slug), cmp.Compare(a.dir, b.dir))
}

// A tree lists what is under lessons/, without litter.
type tree struct {
	fsys    fs.FS
	files   []string // those directly in it
	folders []*folder
}

func scan(fsys fs.FS, problems *diag.List) tree {
	files, dirs := list(fsys, Dir, true, problems)
	t := tree{fsys, files, make([]*folder, len(dirs))}
	found := make([]diag.List, len(dirs))
	_ = parallel.Each(context.Background(), dirs, func(_ context.Context, i int, dir string) error {
		f := &folder{dir: dir}
		f.number, f.slug = SplitFolder(path.Base(f.dir))
		for queue := []string{f.dir}; len(queue) > 0; {
			files, dirs := list(fsys, queue[0], false, &found[i])
			f.files, queue = append(f.files, files...), append(queue[1:], dirs...)
		}
		t.folders[i] = f
		return nil
	})
	*problems = append(*problems, slices.Concat(found...)...)
	slices.SortFunc(t.folders, compareFolders)
	return t
}

// list returns the regular files and the folders in dir. Links to folders are
// followed only on request, so that a loop of them ends.
func list(fsys fs.FS, dir string, follow bool, problems *diag.List) (files, dirs []string) {
	entries, err := fs.ReadDir(fsys, dir)
	if err != nil {
		problems.Errorf(dir, 0, "the folder cannot be read (%v); check that it exists, is no link out of the book, and that you may read it", cause(err))
	}
	for _, entry := range entries {
		if Litter(entry.Name()) {
			continue
		}
		name, mode := dir+"/"+entry.Name(), entry.Type()
		if !mode.IsRegular() && !mode.IsDir() {
			info, err := fs.Stat(fsys, name)
			if errors.Is(err, fs.ErrNotExist) {
				problems.Warnf(name, 0, "the link leads nowhere (%v), and is ignored; fix or remove it", cause(err))
				continue
			} else if err != nil { // the book is read through an os.Root
				problems.Warnf(name, 0, "the link is left out, as it does not stay inside the book (%v); put a copy in its place, or link by a relative path within the book", cause(err))
				continue
			}
			if mode = info.Mode(); mode.IsDir() && !follow {
				problems.Warnf(name, 0, "a link to a folder inside a lesson is not followed, so its files are left out; write their real paths, as in ../shared/a.png, or link each file")
				continue
			}
		}
		if mode.IsDir() {
			dirs = append(dirs, name)
		} else if mode.IsRegular() {
			files = append(files, name)
		}
	}
	return files, dirs
}

// cause returns err without the path that a message already starts with.
func cause(err error) error {
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		return pathError.Err
	}
	return err
}

// cutMarkdown returns a base name without its Markdown extension, if it has one.
func cutMarkdown(name string) (stem string, ok bool) {
	ext := path.Ext(name)
	return strings.TrimSuffix(name, ext), strings.EqualFold(ext, ".md") || strings.EqualFold(ext, ".markdown")
}

// textLanguage returns the language that a file such as ko.md is in. Codes of
// three letters count only if listed, as old.md and new.md are such codes.
func textLanguage(name string, listed []string) (string, bool) {
	stem, ok := cutMarkdown(path.Base(name))
	if !ok {
		return "", false
	}
	if slices.Contains(listed, stem) {
		return stem, true
	}
	lang, ok := config.Language(stem)
	return lang, ok && (len(lang) == 2 || lang[2] == '-' || slices.Contains(listed, lang))
}

// lessons returns the folders that are lessons, in order, and the languages of
// the book: those listed, or else those that the lessons have.
func (t tree) lessons(listed []string, problems *diag.List) (lessons []*folder, languages []string) {
	for _, name := range t.files {
		if stem, ok := cutMarkdown(path.Base(name)); ok && !strings.EqualFold(stem, "readme") {
			problems.Warnf(name, 0, "the file is in no lesson's folder, and is ignored; move it to %s/NN-slug/LANG.md", Dir)
		}
	}
	languages = slices.Clone(listed)
	bySlug := map[string]*folder{}
	for _, f := range t.folders {
		f.findTexts(listed, problems)
		if t.findNested(f, listed, problems); len(f.texts) == 0 {
			continue
		}
		key := strings.ToLower(f.slug)
		if err := CheckSlug(f.slug); err != nil {
			problems.Errorf(f.dir, 0, "%v", err)
		} else if other := bySlug[key]; other != nil {
			problems.Errorf(f.dir, 0, "duplicate slug %q, which %s has too; rename one of the folders", f.slug, other.dir)
		}
		bySlug[key], lessons = cmp.Or(bySlug[key], f), append(lessons, f)
		for lang := range f.texts {
			if !slices.Contains(languages, lang) {
				languages = append(languages, lang)
			}
		}
	}
	if len(listed) == 0 {
		slices.Sort(languages)
	}
	return lessons, languages
}

// findNested warns of lessons that lie too deep to be found. One that a link in
// lessons/ leads to has been found.
func (t tree) findNested(f *folder, listed []string, problems *diag.List) {
	for _, name := range f.files {
		dir := path.Dir(name)
		if _, ok := textLanguage(name, listed); !ok || dir == f.dir {
			continue
		}
		number, _ := SplitFolder(path.Base(dir))
		info, _ := fs.Stat(t.fsys, dir)
		linked := slices.ContainsFunc(t.folders, func(other *folder) bool {
			target, _ := fs.Stat(t.fsys, other.dir)
			return os.SameFile(info, target)
		})
		if !linked && (number != "" || len(f.texts) == 0) {
			problems.Warnf(name, 0, "a lesson's folder must be directly in %s/, so the file is ignored; move the folder there, and group lessons with parts in book.yaml", Dir)
		}
	}
}

var otherFormat = regexp.MustCompile(`(?i)\.(?:qmd|rmd|mdx|rst|ipynb|docx|hwpx?)$`)

// findTexts sets f.texts, and warns of files that were probably meant to be
// among them.
func (f *folder) findTexts(listed []string, problems *diag.List) {
	f.texts = map[string]string{}
	var strays []string
	for _, name := range f.files {
		if path.Dir(name) != f.dir {
			continue
		}
		switch lang, ok := textLanguage(name, listed); {
		case !ok:
			if _, ok := cutMarkdown(strings.TrimSuffix(name, ".txt")); ok || otherFormat.MatchString(name) {
				strays = append(strays, name)
			}
		case len(listed) > 0 && !slices.Contains(listed, lang):
			problems.Warnf(name, 0, "%s is not a language of the book, so the file is ignored; add it to languages in book.yaml", lang)
		case f.texts[lang] != "":
			problems.Errorf(name, 0, "%s is this lesson in %s too; keep one", f.texts[lang], lang)
		default:
			f.texts[lang] = name
		}
	}
	for _, name := range strays {
		lang, hiddenExtension := textLanguage(strings.TrimSuffix(name, ".txt"), listed)
		if hiddenExtension && f.texts[lang] == "" {
			problems.Warnf(name, 0, "the name ends in .txt, so the file is ignored; rename it to %s.md", lang)
		} else if len(f.texts) == 0 && f.number != "" && otherFormat.MatchString(name) {
			problems.Warnf(name, 0, "the folder has no lesson in Markdown, and is ignored; save the file as Markdown, named as in ko.md or en.md")
		} else if len(f.texts) == 0 && f.number != "" {
			problems.Warnf(name, 0, "the file is not named after a language, and is ignored; rename it, as in ko.md or en.md")
		}
	}
}
