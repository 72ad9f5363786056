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
