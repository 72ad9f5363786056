package site

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"time"

	"example.com/boardbook/site/internal/edition"
	"example.com/boardbook/site/internal/publish"
	"example.com/boardbook/site/internal/read/lesson"
)

// Build reads the book, runs its cells and writes the site. If the book has a
// fault the error is [Problems], and the folder is left as it was.
//
// Build never overwrites or deletes a file that it did not write, or that has
// been changed since. It does remove its own files once they leave the site.
func Build(ctx context.Context, config Config) (Report, error) {
	began := time.Now()
	p, err := open(config)
	if err != nil {
		return Report{}, err
	}
	defer p.stopProgress()
	out, err := p.outFolder()
	if err != nil {
		return Report{}, err
	}
	b, err := p.build(ctx)
	if err != nil {
		return Report{}, err
	}
	downloads, err := b.measureDownloads(ctx)
	if err != nil {
		return Report{}, err
	}
	maps.Copy(b.streams, downloads)
	if p.hasPlayground(b) {
		p.Progress("Preparing the Go compiler for the browser", 0, 0)
		files, warnings, err := p.playground(ctx, b.imports)
		if err != nil {
			return Report{}, err
		}
		maps.Copy(b.files, files)
		for _, warning := range warnings {
			b.warnings.Warnf("", 0, "%s", warning)
		}
	}
	p.renderer.Stamp(b.files, b.streams)

	summary, err := publish.Site(ctx, out, b.files, b.streams)
	if _, conflict := errors.AsType[*publish.ConflictError](err); err != nil && !conflict {
		err = fmt.Errorf("cannot write the site: %w", err)
	}
	for _, name := range summary.Kept {
		b.warnings.Warnf("", 0, "%s is no longer part of the site, but stays because it has been edited; delete it if it is not wanted",
			filepath.Join(out, filepath.FromSlash(name)))
	}
	report := b.report(began)
	report.Out, report.Written, report.Removed = out, summary.Written, summary.Removed
	return report, err
}

// Check looks for all that [Build] does, and writes no site. It also runs each
// twin whose interpreter is on the PATH. The error is [Problems] if the book has
// a fault or a warning; a note, as of a skipped twin, is only reported.
func Check(ctx context.Context, config Config) (Report, error) {
	began := time.Now()
	p, err := open(config)
	if err != nil {
		return Report{}, err
	}
	defer p.stopProgress()
	b, err := p.build(ctx)
	if err != nil {
		return Report{}, err
	}
	var pages []*edition.Page
	for _, e := range b.editions {
		pages = append(pages, e.Pages...)
	}
	found, err := p.checkTwins(ctx, pages)
	if err != nil {
		return Report{}, err
	}
	if _, err := b.measureDownloads(ctx); err != nil {
		return Report{}, err
	}
	if b.warnings = append(b.warnings, found...); len(b.report(began).Warnings) > 0 {
		return Report{}, problems(b.warnings)
	}
	return b.report(began), nil
}

// outFolder returns where the site goes, if that is a sensible place.
func (p *project) outFolder() (string, error) {
	out, err := filepath.Abs(cmp.Or(p.Out, filepath.Join(p.Book, "public")))
	if err != nil {
		return "", err
	}
	if info, err := os.Stat(out); err == nil && !info.IsDir() {
		return "", wrongCall("%s is a file; name a folder for the site with --out", out)
	}
	if p.Book != "" && sameFile(out, p.Book) {
		return "", wrongCall("the site cannot go into the book's own folder; name another, such as %s", filepath.Join(out, "public"))
	}
	return out, p.outsideLessons("the site", out)
}

// outsideLessons refuses a path at or below lessons/, however it is spelled.
// What is written there would be read back as part of the book.
func (p *project) outsideLessons(what, path string) error {
	if p.Book == "" {
		return nil
	}
	lessons := filepath.Join(p.Book, lesson.Dir)
	dir, err := filepath.Abs(path)
	for ; err == nil && dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if resolved, err := filepath.EvalSymlinks(dir); err == nil {
			dir = resolved
		}
		if sameFile(dir, lessons) {
			return wrongCall("%s cannot go inside %s; choose a folder elsewhere", what, lessons)
		}
	}
	return err
}

func sameFile(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}
