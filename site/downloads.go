package site

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"sync"

	"example.com/boardbook/site/internal/parallel"
	"example.com/boardbook/site/internal/stream"
	"example.com/boardbook/site/internal/write/archive"
	"example.com/boardbook/site/internal/write/ipynb"
	"example.com/boardbook/site/internal/write/module"
	"example.com/boardbook/site/internal/write/website"
)

// A maker makes a download. Its text is then in memory, but not its images.
type maker func() (stream.Source, error)

func (m maker) measure() (*stream.File, error) {
	source, err := m()
	if err != nil {
		return nil, err
	}
	return stream.Measure(source)
}

// downloads returns, by path, the maker of each file that the pages link to.
// They take a while, so [Serve] makes one only when it is asked for.
func (b *build) downloads() map[string]maker {
	makers := map[string]maker{}
	var packer archive.Packer
	for _, e := range b.editions {
		addVolumes(makers, e)
		for _, page := range e.Pages {
			if !page.Runs() {
				continue
			}
			makers[website.DownloadPath(page, "zip")] = func() (stream.Source, error) {
				files, err := module.Module(page, b.library)
				if err != nil {
					return nil, err
				}
				return packer.Source(page.Slug, files), nil
			}
			notebook := sync.OnceValues(func() (stream.Source, error) { return ipynb.Download(page, b.library) })
			makers[website.DownloadPath(page, "ipynb")] = notebook
			makers[website.DownloadPath(page, "ipynb.js")] = func() (stream.Source, error) {
				text, err := notebook()
				return website.Script(text), err
			}
		}
	}
	return makers
}

// measureDownloads makes all the downloads, and warns of those that are too large.
func (b *build) measureDownloads(ctx context.Context) (stream.Files, error) {
	makers := b.downloads()
	names := slices.Sorted(maps.Keys(makers))
	made := make([]*stream.File, len(names))
	err := parallel.Each(ctx, names, func(_ context.Context, i int, name string) (err error) {
		if made[i], err = makers[name].measure(); err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	files := stream.Files{}
	for i, name := range names {
		files[name] = made[i]
	}
	b.warnOfLargeFiles(files)
	return files, nil
}
