package site

import (
	"io/fs"
	"time"

	"example.com/boardbook/site/internal/read/lesson"
)

// attachments are the images and other files that a site takes from its book as
// they are, by their path in the site.
type attachments map[string]attachment

type attachment struct {
	source   string
	content  []byte
	modified time.Time
	settled  bool // it had been still for so long that any change since must show in its time
}

// read returns the files, sharing with the last build those that are unchanged.
func (before attachments) read(folder fs.FS, files []lesson.File) (attachments, error) {
	const coarsestClock = 2 * time.Second // FAT's
	now := attachments{}
	for _, file := range files {
		info, err := fs.Stat(folder, file.Source)
		if err != nil {
			return nil, err
		}
		a := before[file.Path]
		if !a.settled || a.source != file.Source || !a.modified.Equal(info.ModTime()) || int64(len(a.content)) != info.Size() {
			a = attachment{source: file.Source, modified: info.ModTime(), settled: time.Since(info.ModTime()) > coarsestClock}
			if a.content, err = fs.ReadFile(folder, file.Source); err != nil {
				return nil, err
			}
		}
		now[file.Path] = a
	}
	return now, nil
}

// largest is the most that common hosts take in one file.
const largest = 25 << 20

// warnOfLargeFiles covers all that a reader can download, whatever made it.
func (b *build) warnOfLargeFiles() {
	for name, content := range b.files {
		if len(content) > largest {
			b.warnings.Warnf("", 0, "the site's %s is %.1f MiB, and some hosts refuse a file over %d MiB; make the images or files that go into it smaller",
				name, float64(len(content))/(1<<20), largest>>20)
		}
	}
}
