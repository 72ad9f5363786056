package publish

import (
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strconv"
	"strings"

	"example.com/boardbook/site/internal/stream"
)

// The manifest is a header with the format's version, and then one line for
// each file: the SHA-256 of its contents, a space, and its quoted path.
const (
	manifestName    = StateDir + "/manifest"
	manifestHeader  = "boardbook manifest "
	manifestVersion = 1
)

// A manifest holds, for each path, the digests of contents that we wrote
// there. There is more than one only while a write is under way.
type manifest map[string][]string

func digest(file *stream.File) string {
	sum := file.Sum()
	return hex.EncodeToString(sum[:])
}

// readManifest passes over damaged lines. That is safe: a file that the
// manifest fails to list counts as someone else's.
func readManifest(path string) (manifest, error) {
	data, err := os.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	m := manifest{}
	for line := range strings.Lines(string(data)) {
		line = strings.TrimSpace(line)
		if rest, ok := strings.CutPrefix(line, manifestHeader); ok {
			if version, _ := strconv.Atoi(rest); version > manifestVersion {
				return nil, fmt.Errorf("%s was written by a newer boardbook; upgrade, or build into another folder", path)
			}
			continue
		}
		sum, quoted, _ := strings.Cut(line, " ")
		if name, err := strconv.Unquote(quoted); err == nil && validName(name) {
			m[name] = append(m[name], sum)
		}
	}
	return m, nil
}

func (m manifest) encode() []byte {
	text := fmt.Appendf(nil, "%s%d\n", manifestHeader, manifestVersion)
	for _, name := range slices.Sorted(maps.Keys(m)) {
		for _, sum := range m[name] {
			text = fmt.Appendf(text, "%s %q\n", sum, name)
		}
	}
	return text
}

// owns reports whether a file, found at name, may be replaced or removed. An
// empty file may: it is what a power cut makes of one just written, and it
// holds nothing to lose.
func (m manifest) owns(name string, file *stream.File) bool {
	sums, listed := m[name]
	return listed && (file.Size == 0 || slices.Contains(sums, digest(file)))
}

func (m manifest) union(other manifest) manifest {
	both := maps.Clone(m)
	for name, sums := range other {
		all := slices.Concat(both[name], sums)
		slices.Sort(all)
		both[name] = slices.Compact(all)
	}
	return both
}
