package lesson

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"example.com/boardbook/site/internal/diag"
	"example.com/boardbook/site/internal/read/config"
	"example.com/boardbook/site/internal/read/source"
)

// A Look holds the paths in the site of the book's own logo and style sheet.
// Either may be empty.
type Look struct{ Logo, CSS string }

// A lookReader publishes the files of a Look. The theme can do without them,
// so it only warns.
type lookReader struct {
	*linker
	fsys     fs.FS
	problems *diag.List
}

func (s settings) look(fsys fs.FS, k *linker, problems *diag.List) (look Look) {
	r := lookReader{k, fsys, problems}
	look.Logo = r.named(s.file, "logo", s.Logo, ".svg", ".png", ".jpg", ".jpeg", ".gif", ".webp", ".avif", ".ico")
	look.CSS = r.named(s.file, "css", s.CSS, ".css")
	return look
}

// named publishes a file that book.yaml names, from lessons/ or from the book's folder.
func (r lookReader) named(settings, key string, m config.Mention, extensions ...string) string {
	if m.Name == "" {
		return ""
	}
	name := path.Join(Dir, m.Name)
	if _, ok := r.sources[name]; !ok && strings.HasPrefix(path.Clean(m.Name), Dir+"/") {
		name = path.Clean(m.Name)
	}
	var published string
	err := fmt.Errorf("its name must end in %s", strings.Join(extensions, " or "))
	if slices.Contains(extensions, strings.ToLower(path.Ext(name))) {
		published, err = r.publish(m.Name, name)
	}
	if err != nil {
		r.problems.Warnf(settings, m.Line, "%s %q is left out: %v", key, source.Short(m.Name), err)
	}
	return published
}

// publish adds the file with that name in the book to the site, and returns its path there.
func (r lookReader) publish(typed, name string) (string, error) {
	file, ok := r.sources[name]
	switch other, taken := r.used[strings.ToLower(file.Path)]; {
	case remotePattern.MatchString(typed) || rootPattern.MatchString(typed) || !strings.HasPrefix(name, Dir+"/"):
		return "", fmt.Errorf("only files inside %s/ are published; copy it there, and write a relative path", Dir)
	case !ok:
		return "", fmt.Errorf("there is no file %s; %s", source.Short(name), nearestID(new(source.File), name, r.sources, "put it there, or correct the path"))
	case taken && other != file:
		return "", fmt.Errorf("it would be published under the same name as %s; rename one of them", other.Source)
	case !taken:
		r.used[strings.ToLower(file.Path)] = file
		if strings.EqualFold(path.Ext(name), ".css") {
			r.follow(file)
		}
	}
	return file.Path, nil
}

// cssAddress matches a url() or an @import, or else a comment, to skip what is in it.
var cssAddress = regexp.MustCompile(`(?is)/\*.*?\*/|(?:url\(|@import)\s*(?:"([^"]*)"|'([^']*)')|url\(\s*([^)\s]*)`)

// follow publishes the fonts, images and other sheets that a style sheet uses.
func (r lookReader) follow(sheet File) {
	f, _ := readInput(r.fsys, sheet.Source, "").decode()
	for _, match := range cssAddress.FindAllSubmatchIndex(f.Text, -1) {
		typed := string(cssAddress.Expand(nil, []byte("$1$2$3"), f.Text, match))
		relative, _, _ := strings.Cut(strings.ReplaceAll(typed, "?", "#"), "#")
		if relative = unescapeURL(relative); relative == "" || strings.HasPrefix(typed, "data:") {
			continue
		}
		published, err := r.publish(typed, path.Join(path.Dir(norm.NFC.String(sheet.Source)), relative))
		if err == nil && published != path.Join(path.Dir(sheet.Path), relative) {
			err = errors.New("a lesson's folder has another name in the site; move the file beside the style sheet")
		}
		if err != nil {
			f.Warnf(f.Line(match[0]), "broken address %q: %v", source.Short(typed), err)
		}
	}
	*r.problems = append(*r.problems, f.Problems...)
}
