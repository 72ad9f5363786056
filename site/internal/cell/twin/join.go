package twin

import (
	"maps"
	"path"
	"slices"
	"strings"
)

// Joined returns the twin as one file, with the text of each file that it includes
// in the place of the line that does so. A twin that would still need one of those
// files, as it also loads it in another way, is returned as it is.
func (t Twin) Joined() Twin {
	if t.include == nil {
		return t
	}
	var included []string
	code := t.join([]string{t.Path}, &included)
	if len(included) == 0 {
		return t
	}
	files := maps.Clone(t.Files)
	maps.DeleteFunc(files, func(name string, _ []byte) bool { return slices.Contains(included, name) })
	files[t.Path] = []byte(code)
	for name, data := range files {
		if LanguageOf(name) == t.Language && len(t.Loads(string(data), included)) > 0 {
			return t
		}
	}
	t.Code, t.Files = code, files
	input, reads := files[t.Input]
	if len(files) == 1 || len(files) == 2 && reads { // it names no file now, so it needs no folder above its own
		if t.Dir = path.Dir(t.Path); reads {
			delete(files, t.Input)
			t.Input = path.Join(t.Dir, path.Base(t.Input))
			files[t.Input] = input
		}
	}
	return t
}

// join returns the text of the last of a chain of files, each of which includes the next.
func (t Twin) join(chain []string, included *[]string) string {
	var code strings.Builder
	for line := range strings.Lines(string(t.Files[chain[len(chain)-1]])) {
		if mark := t.mark(line); mark == "show" || mark == "end show" {
			continue
		}
		if match := t.include.FindStringSubmatch(line); match != nil {
			if name := path.Join(t.Dir, match[1]); t.Files[name] != nil && !slices.Contains(chain, name) {
				*included = append(*included, name)
				// ML compiles and runs up to a semicolon, as it does up to the end of a file.
				line = strings.TrimSuffix(trim(t.join(append(chain, name), included)), ";") + ";\n\n"
			}
		}
		if strings.TrimSpace(line) != "" || !strings.HasSuffix(code.String(), "\n\n") {
			code.WriteString(line)
		}
	}
	return code.String()
}
