package runner

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"example.com/boardbook/site/internal/cell/notebook"
	"example.com/boardbook/site/internal/cell/output"
	"example.com/boardbook/site/internal/cell/twin"
	"example.com/boardbook/site/internal/diag"
	"example.com/boardbook/site/internal/parallel"
)

// A Pair is a twin and the cell that it must agree with.
type Pair struct {
	Folder string // the lesson's
	Twin   twin.Twin
	Cell   notebook.Cell
	Result output.Result // the cell's
}

// CheckTwins runs each twin whose interpreter is on the PATH. The list holds a
// fault for each that disagrees, and a note for each that was skipped.
func (r *Runner) CheckTwins(ctx context.Context, pairs []Pair, progress func(done, total int)) (diag.List, error) {
	interpreters := map[*twin.Language]string{}
	for _, p := range pairs {
		if _, known := interpreters[p.Twin.Language]; !known {
			interpreters[p.Twin.Language] = identify(ctx, p.Twin.Language)
		}
	}
	var mu sync.Mutex
	var problems diag.List
	done := 0
	err := parallel.Each(ctx, pairs, func(ctx context.Context, _ int, p Pair) (err error) {
		interpreter, fault := interpreters[p.Twin.Language], ""
		if interpreter != "" {
			fault, err = p.check(ctx, results(r.config.Cache), interpreter)
		}
		mu.Lock()
		defer mu.Unlock()
		if file := path.Join(p.Folder, p.Twin.Path); interpreter == "" {
			problems.Notef(file, 0, "the twin was skipped, as there is no working %s on the PATH; install it to have the twin checked", p.Twin.Command[0])
		} else if fault != "" {
			problems.Errorf(file, 0, "the twin of cell %s %s", p.Cell.ID, fault)
		}
		done++
		progress(done, len(pairs))
		return err
	})
	return problems.Sorted(), err
}

// identify returns the path and version of a language's interpreter, or "" if it
// has none. The path alone would not do: it may be a script that chooses one.
func identify(ctx context.Context, language *twin.Language) string {
	cmd := exec.Command(language.Command[0], language.Version)
	version, _, err := limits{time.Minute, notebook.OutputLimit}.run(ctx, cmd)
	if err != nil || !cmd.ProcessState.Success() {
		return ""
	}
	return cmd.Path + " " + string(version)
}

// limits allow for the interpreter, which is slower than Go and slow to start.
func (p Pair) limits() limits {
	return limits{max(6*cmp.Or(p.Cell.Timeout, notebook.DefaultTimeout), 5*time.Second), notebook.OutputLimit}
}

// check returns what is wrong with the twin, or "". As with a cell, a failure
// that nobody expects is not cached.
func (p Pair) check(ctx context.Context, c results, interpreter string) (string, error) {
	t, hash := p.Twin, sha256.New()
	_ = json.NewEncoder(hash).Encode([]any{cacheFormat, interpreter, t.Env, p.limits().time, t.Dir, t.Shell(), t.Files}) // plain data, to a hash
	key := fmt.Sprintf("%x", hash.Sum(nil))
	if result := c.get(key); result != nil {
		return p.judge(*result), nil
	}
	result, err := p.run(ctx)
	if err != nil {
		return "", fmt.Errorf("%s: %w", path.Join(p.Folder, t.Path), err)
	}
	fault := p.judge(result)
	if fault == "" || succeeded(result) {
		c.put(key, result)
	}
	return fault, nil
}

// run runs the twin in a folder that holds only its files, so that it leaves
// nothing in the book, and so that those files are known to be enough.
func (p Pair) run(ctx context.Context) (result output.Result, err error) {
	dir, err := os.MkdirTemp("", "boardbook-twin-")
	if err != nil {
		return result, err
	}
	defer os.RemoveAll(dir)
	t := p.Twin
	for name, data := range t.Files {
		file := filepath.Join(dir, filepath.FromSlash(name))
		if err := cmp.Or(os.MkdirAll(filepath.Dir(file), 0o777), os.WriteFile(file, data, 0o666)); err != nil {
			return result, err
		}
	}
	cmd := exec.Command(t.Command[0], t.Args()[1:]...)
	cmd.Dir, cmd.Stdin = filepath.Join(dir, filepath.FromSlash(t.Dir)), bytes.NewReader(t.Files[t.Input])
	cmd.Env, cmd.WaitDelay = append(cmd.Environ(), t.Env...), time.Second
	printed, met, err := p.limits().run(ctx, cmd)
	if err != nil {
		return result, err
	}
	text := strings.ReplaceAll(string(printed), dir+string(filepath.Separator), "")
	result.Records = []output.Record{{Kind: output.KindText, Text: strings.ToValidUTF8(text, "\uFFFD")}}
	if met != "" || !cmd.ProcessState.Success() {
		result.Failure = &output.Failure{Cause: cmp.Or(met, output.Exit), Message: cmd.ProcessState.String()}
	}
	return result, nil
}

// judge says how a twin's result is not what it should be, or returns "".
func (p Pair) judge(result output.Result) string {
	stated, printed, name := p.Twin.Stated, textOf(result), path.Base(p.Twin.Path)
	mustFail, statement := p.Cell.Expect != "", name+twin.PrintsExt
	if stated != nil {
		if mustFail = stated.Fails; mustFail {
			statement = name + twin.FailsExt
		}
	}
	switch cause := cause(result); {
	case cause == output.Timeout && (!mustFail || p.Cell.Expect != output.Timeout):
		return fmt.Sprintf("did not finish in %v (timeout); make it do less, or raise the cell's timeout=", p.limits().time)
	case cause == output.OutputLimit && !mustFail:
		return fmt.Sprintf("went over the limit of %d MiB of output; print less", notebook.OutputLimit>>20)
	case cause == output.MemoryLimit && !mustFail:
		return fmt.Sprintf("went over the limit of %d GiB of memory; keep less at a time", notebook.MemoryLimit>>30)
	case cause != "" && !mustFail:
		return fmt.Sprintf("failed with %s; fix it, or state how it fails in %s%s", result.Failure.Message, name+twin.FailsExt, ending(printed))
	case cause == "" && mustFail && stated == nil:
		return fmt.Sprintf("ran to its end, but the cell has expect=%q; make it fail, or state what it prints in %s%s", p.Cell.Expect, statement, ending(printed))
	case cause == "" && mustFail:
		return fmt.Sprintf("ran to its end, but %s says that it fails; fix the twin, or remove that file", statement)
	case stated != nil:
		if difference := stated.Differ(printed); difference != "" {
			return fmt.Sprintf("does not do what %s says: %s; fix one of them%s", statement, difference, ending(printed))
		}
	case !mustFail:
		if difference := twin.Differ(printed, textOf(p.Result)); difference != "" {
			return fmt.Sprintf("disagrees with it: %s; fix one of them, or state what the twin prints in %s", difference, statement)
		}
	}
	return ""
}

// textOf returns what a program printed, without its pictures and inline values.
func textOf(result output.Result) string {
	var texts []string
	for _, record := range result.Of(output.KindText) {
		texts = append(texts, strings.TrimSuffix(record.Text, "\n"))
	}
	return strings.Join(texts, "\n")
}

// ending returns the last lines that a program printed, to follow a message.
func ending(printed string) (text string) {
	lines := slices.Collect(strings.Lines(printed))
	for _, line := range lines[max(len(lines)-10, 0):] {
		text += fmt.Sprintf("\n\t%.200s", strings.TrimRight(line, "\r\n"))
	}
	return text
}
