package toolchain

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
)

// A Package is what "go list" says of one.
type Package struct {
	ImportPath, Name, Dir string
	Export                string // the compiled archive, in Go's build cache
	BuildID               string
	Standard              bool
	Deps                  []string
	GoFiles, EmbedFiles   []string
	Module                *struct{ Path, Dir, GoVersion string }
	Error                 *struct{ Pos, Err string }
	DepsErrors            []struct{ Err string }
}

// List compiles the packages that args name, and returns them with all that they
// import. One that is missing or broken has an Error. Env is added to the environment.
func (w *Workspace) List(ctx context.Context, env []string, args ...string) (all []*Package, err error) {
	const fields = "-json=ImportPath,Name,Dir,Export,BuildID,Standard,Deps,GoFiles,EmbedFiles,Module,Error,DepsErrors"
	cmd := w.Command(ctx, "list", append([]string{"-e", "-export", "-deps", fields}, args...)...)
	cmd.Env = append(cmd.Env, env...)
	out, err := Output(ctx, cmd)
	for decoder := json.NewDecoder(bytes.NewReader(out)); decoder.More(); {
		all = append(all, new(Package))
		if err := decoder.Decode(all[len(all)-1]); err != nil {
			return nil, fmt.Errorf("reading the answer of go list: %w", err)
		}
	}
	return all, err
}
