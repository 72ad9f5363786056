package runner

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"path/filepath"
	"runtime"

	"example.com/boardbook/site/internal/cell/output"
	"example.com/boardbook/site/internal/run/cache"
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

// results is the folder of the cache, as it holds the results of jobs.
type results string

func (c results) entry(key string) cache.Entry {
	return cache.Entry{Path: filepath.Join(string(c), "results", key), Key: key}
}

// get returns a stored result, or nil.
func (c results) get(key string) (result *output.Result) {
	if json.Unmarshal(c.entry(key).Get(), &result) != nil {
		return nil
	}
	return result
}

func (c results) put(key string, result output.Result) {
	var data bytes.Buffer
	encoder := json.NewEncoder(&data)
	encoder.SetEscapeHTML(false) // a record's data must come back byte for byte
	if encoder.Encode(result) == nil {
		c.entry(key).Put(data.Bytes())
	}
}
