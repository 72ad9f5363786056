package site

import (
	"io/fs"
	"time"

	"example.com/boardbook/site/internal/read/lesson"
	"example.com/boardbook/site/internal/stream"
)

// attachments are the images and other files that a site takes from its book as
// they are, by their path in the site. They stay on the disk.
type attachments map[string]attachment

type attachment struct {
	*stream.File
	source   string
	modified time.Time
	settled  bool // it had been still for so long that any change since must show in its time
}

// measure returns the files, sharing with the last build those that are unchanged.
func (before attachments) measure(folder fs.FS, files []lesson.File) (attachments, error) {
	const coarsestClock = 2 * time.Second // FAT's
	now := attachments{}
	for _, file := range files {
		info, err := fs.Stat(folder, file.Source)
		if err != nil {
			return nil, err
		}
		a := before[file.Path]
		if !a.settled || a.source != file.Source || !a.modified.Equal(info.ModTime()) || a.Size != info.Size() {
			a = attachment{source: file.Source, modified: info.ModTime(), settled: time.Since(info.ModTime()) > coarsestClock}
			if a.File, err = stream.Measure(stream.FromFolder(folder, file.Source)); err != nil {
				return nil, err
			}
		}
		now[file.Path] = a
	}
	return now, nil
}

// largest is the most that common hosts take in one file.
const largest = 25 << 20

func (b *build) warnOfLargeFiles(files stream.Files) {
	for name, file := range files {
		if file.Size > largest {
			b.warnings.Warnf("", 0, "the site's %s is %.1f MiB, and some hosts refuse a file over %d MiB; make the images or files that go into it smaller",
				name, float64(file.Size)/(1<<20), largest>>20)
		}
	}
}

// downloadsMayBeLarge reports whether it is worth making the downloads only to learn their sizes.
func (b *build) downloadsMayBeLarge() bool {
	const growth = 10 // of a WebP photo, which an e-book holds as PNG
	var size int64
	for _, file := range b.streams {
		size += file.Size
	}
	for _, page := range b.editions[0].Pages {
		for _, cell := range page.Cells {
			for _, file := range cell.Files {
				size += int64(file.Size)
			}
		}
	}
	return size*growth > largest
}
