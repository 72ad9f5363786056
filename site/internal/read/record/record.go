// Package record reads and writes a lesson's translation record: a fingerprint
// of each section in each language, from when they were accepted as matching.
//
//	boardbook translation 1
//	(top) ko=5d41402abc4b en=7d793037a076
//	safe ko=9e107d9d372b en=e4d909c290d0
package record

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// Name is the record's file name in a lesson's folder.
const Name = "translation.sum"

const (
	header  = "boardbook translation "
	version = 1
	top     = "(top)" // stands for the section with the empty id
)

// A Record lists sections in the order of the lesson.
type Record []Section

// A Section holds the fingerprints of the section with one id.
type Section struct {
	ID   string
	Sums []Sum
}

// A Sum is the fingerprint of a section's prose in one language.
type Sum struct{ Lang, Hash string }

// Hash returns the fingerprint of some prose. How it is spaced and wrapped makes
// no difference.
func Hash(prose string) string {
	sum := sha256.Sum256([]byte(strings.Join(strings.Fields(prose), " ")))
	return hex.EncodeToString(sum[:6])
}

// Bytes returns the record as a file.
func (r Record) Bytes() []byte {
	b := fmt.Appendf(nil, "%s%d\n", header, version)
	for _, section := range r {
		b = append(b, cmp.Or(section.ID, top)...)
		for _, sum := range section.Sums {
			b = fmt.Appendf(b, " %s=%s", sum.Lang, sum.Hash)
		}
		b = append(b, '\n')
	}
	return b
}

// An Error says why a file cannot be read as a record.
type Error struct {
	Line  int
	Newer bool // it is in a later format, not damaged
}

func (e *Error) Error() string {
	if e.Newer {
		return "the translation record was written by a newer boardbook; update boardbook, or delete the file and accept the lesson again"
	}
	return "the translation record is damaged; restore it, or compare the languages and run boardbook accept to write it anew"
}

var sumPattern = regexp.MustCompile(`^([A-Za-z0-9-]+)=([0-9a-f]{12})$`)

// Parse reads what Bytes wrote.
func Parse(text []byte) (Record, *Error) {
	var r Record
	seen := map[string]bool{}
	number, started := 0, false
	for line := range strings.Lines(string(text)) {
		number++
		fields := strings.Fields(line)
		switch {
		case len(fields) == 0:
			continue
		case !started:
			digits, ok := strings.CutPrefix(strings.Join(fields, " "), header)
			if v, err := strconv.Atoi(digits); !ok || err != nil || v != version {
				return nil, &Error{number, ok && v > version}
			}
			started = true
			continue
		case len(fields) < 2 || seen[fields[0]]:
			return nil, &Error{Line: number}
		}
		seen[fields[0]] = true
		section := Section{ID: strings.TrimPrefix(fields[0], top)}
		for _, field := range fields[1:] {
			match := sumPattern.FindStringSubmatch(field)
			if match == nil {
				return nil, &Error{Line: number}
			}
			section.Sums = append(section.Sums, Sum{match[1], match[2]})
		}
		r = append(r, section)
	}
	if len(r) == 0 {
		return nil, &Error{Line: 1}
	}
	return r, nil
}
