package runner

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"runtime"

	"example.com/boardbook/site/internal/cell/output"
	"example.com/boardbook/site/internal/run/toolchain"
)

// cacheFormat changes whenever the same run would give a different Result.
const cacheFormat = "results 2"

// key names everything that a job's result depends on. A package's build id
// covers its source, its embedded files and the compiler's settings.
func (w *workspace) key(j *job) string {
	hash := sha256.New()
	fmt.Fprintln(hash, cacheFormat, w.Version, runtime.GOOS, runtime.GOARCH, j.limits.time, j.limits.output)
	for _, path := range w.closure(j.program.Imports) {
		fmt.Fprintln(hash, path, w.packages[path].BuildID)
	}
	if j.program.Input != "" {
		fmt.Fprintf(hash, "input %q\n", j.program.Input)
	}
	for _, file := range j.program.Files {
		fmt.Fprintf(hash, "file %q %s\n", file.Name, file.Sum)
	}
	fmt.Fprint(hash, j.program.Source)
	return fmt.Sprintf("%x", hash.Sum(nil))
}

// A cache is the folder of stored results. Each file starts with a checksum of
// its key and content, so that a damaged or misplaced one is merely a miss.
type cache string

func (c cache) path(key string) string { return filepath.Join(string(c), "results", key) }

func checksum(key string, data []byte) []byte {
	return fmt.Appendf(nil, "%x", sha256.Sum256(append([]byte(key), data...)))
}

// get returns a stored result, or nil.
func (c cache) get(key string) (result *output.Result) {
	file, _ := os.ReadFile(c.path(key))
	sum, data, _ := bytes.Cut(file, []byte("\n"))
	if !bytes.Equal(sum, checksum(key, data)) || json.Unmarshal(data, &result) != nil {
		return nil
	}
	return result
}

// put stores a result if it can. Without it the next build is only slower.
func (c cache) put(key string, result output.Result) {
	var data bytes.Buffer
	encoder := json.NewEncoder(&data)
	encoder.SetEscapeHTML(false) // a record's data must come back byte for byte
	if encoder.Encode(result) == nil {
		_ = toolchain.WriteCache(c.path(key), fmt.Appendf(nil, "%s\n%s", checksum(key, data.Bytes()), &data))
	}
}
