package playground

import (
	"context"
	"encoding/json"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// A pack is the packages that share a file.
type pack struct {
	name string
	pkgs []pkg
}

// foundations are the packages that every program needs, each built on those
// before it. The runtime is apart so that the linker can rehearse with it, and os
// so that a cell which imports fmt can be compiled while os is still arriving.
var foundations = []string{"runtime", "os", "fmt"}

// firstPacks returns the places of the packs for every program, in the order to
// fetch them: the runtime, and then from what cells import to what they seldom do.
func firstPacks(needs map[string][]int) []int {
	first := append([]int{0}, needs[everyCell]...)
	for place := len(foundations) - 1; place > 0; place-- {
		first = append(first, place)
	}
	return first
}

// homes returns the place of the pack that holds each package that can be imported.
func homes(packs []pack) map[string]int {
	places := map[string]int{}
	for place, k := range packs {
		for _, p := range k.pkgs {
			if !p.hidden {
				places[p.ImportPath] = place
			}
		}
	}
	return places
}

// split deals packages into packs, so that an import fetches nothing that it
// does not need. The first packs hold the foundations, and change only with the
// Go version. Other packages share a pack if the same imports need them. For
// each package that can be imported, needs lists those of its packs.
func split(pkgs []pkg) (packs []pack, needs map[string][]int) {
	needs = map[string][]int{}
	neededBy := map[string][]string{"main": {"runtime"}} // the rehearsal comes with the runtime
	for _, p := range pkgs {
		if !p.hidden {
			needs[p.ImportPath] = []int{}
			for _, path := range p.closure() {
				neededBy[path] = append(neededBy[path], p.ImportPath)
			}
		}
	}
	for _, path := range foundations {
		packs = append(packs, pack{name: path})
	}
	places := map[string]int{}
	for _, p := range pkgs {
		users := neededBy[p.ImportPath]
		if i := slices.IndexFunc(foundations, func(path string) bool { return slices.Contains(users, path) }); i >= 0 {
			packs[i].pkgs = append(packs[i].pkgs, p)
			continue
		}
		key := strings.Join(users, " ")
		if _, known := places[key]; !known {
			places[key] = len(packs)
			for _, user := range users {
				needs[user] = append(needs[user], len(packs))
			}
			packs = append(packs, pack{})
		}
		into := &packs[places[key]]
		if into.pkgs = append(into.pkgs, p); into.name == "" || !p.hidden {
			into.name = fileName(p.ImportPath)
		}
	}
	return packs, needs
}

var unsafeInName = regexp.MustCompile(`[^a-zA-Z0-9]+`)

func fileName(importPath string) string {
	return unsafeInName.ReplaceAllString(strings.TrimPrefix(importPath, module+"/"), "_")
}

// A packEntry lists one archive in the line of JSON that begins a pack.
type packEntry struct {
	Path   string `json:"path"`
	Size   int    `json:"size"`
	Hidden bool   `json:"hidden,omitempty"` // it is for the linker alone
}

// part is the file that holds the packages' archives: one line of JSON that
// lists them, and then their bytes in that order.
func (k pack) part() part {
	var inputs []string
	for _, p := range k.pkgs {
		inputs = append(inputs, p.ImportPath, p.BuildID, strconv.FormatBool(p.hidden))
	}
	return part{name: k.name, ext: ".pack.gz", inputs: inputs, content: func(context.Context) ([]byte, error) {
		var index []packEntry
		var archives [][]byte
		for _, p := range k.pkgs {
			archive, err := os.ReadFile(p.Export)
			if err != nil {
				return nil, err
			}
			if p.hidden {
				archive = withoutExports(archive)
			}
			index = append(index, packEntry{p.ImportPath, len(archive), p.hidden})
			archives = append(archives, archive)
		}
		line, err := json.Marshal(index)
		return slices.Concat(line, []byte("\n"), slices.Concat(archives...)), err
	}}
}

// exportsHeader matches the start of an archive whose first member is the export data, and captures its size.
var exportsHeader = regexp.MustCompile("^!<arch>\n__\\.PKGDEF .{38}(\\d+) *`\n")

// withoutExports drops the member that only an importer's compiler reads.
func withoutExports(archive []byte) []byte {
	header := exportsHeader.FindSubmatch(archive)
	if header == nil {
		return archive
	}
	size, _ := strconv.Atoi(string(header[1])) // at most ten digits
	end := len(header[0]) + size + size%2
	return append([]byte("!<arch>\n"), archive[min(end, len(archive)):]...)
}
