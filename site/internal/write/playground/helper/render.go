package helper

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"

	"example.com/boardbook/site/internal/cell/output"
	"example.com/boardbook/site/internal/cell/trace"
)

// An outcome is what became of a program. With only Output, it is still running.
type outcome struct {
	Output   string          `json:"output,omitempty"`
	Ending   *ending         `json:"ending,omitempty"`
	Failure  *output.Failure `json:"failure,omitempty"`  // the assembler's refusal
	Compiler string          `json:"compiler,omitempty"` // what the compiler or the linker said
	Packages []string        `json:"packages,omitempty"` // those that the compiler had
	Check    sealed          `json:"check,omitzero"`
}

// An ending says, in one of its fields, how a program ended.
type ending struct {
	Status  int          `json:"status,omitempty"`
	Cause   output.Cause `json:"cause,omitempty"`   // a limit
	Crash   string       `json:"crash,omitempty"`   // an exception of the browser's
	Stopped bool         `json:"stopped,omitempty"` // by the reader, which is no failure
}

type rendered struct {
	HTML    string          `json:"html"`
	Failure *output.Failure `json:"failure,omitempty"`
	Passed  bool            `json:"passed"`
	Refused bool            `json:"refused"`         // with a reason
	State   []string        `json:"state,omitempty"` // the variables that may have outlived a call of the answer
	Chess   bool            `json:"chess"`           // the HTML needs the feature "boards"
}

func (h *Helper) render(o outcome) rendered {
	result := h.result(o)
	passed := result.Passed(o.Check.Seal) && o.Ending != nil && !o.Ending.Stopped
	refused := result.Refused()
	result.Records = clip(result.Shown(), h.labels.Say("run.left-out"))
	return rendered{
		HTML: output.HTML(result, h.labels.Text), Failure: result.Failure,
		Passed: passed, Refused: refused, State: o.Check.State, Chess: result.HasChess(),
	}
}

type recording struct {
	Recording json.RawMessage `json:"recording,omitempty"`
	Error     string          `json:"error,omitempty"`
}

// recording gives the player whatever steps were taken, however the run ended.
func (h *Helper) recording(o outcome) recording {
	result := h.result(o)
	data, err := trace.Render(result.Records, h.labels.Text)
	switch {
	case err == nil:
		return recording{Recording: data}
	case o.Failure != nil && len(o.Failure.Places) == 1 && o.Failure.Places[0].Line == 0:
		// The code may well compile: what no longer fits it is the fence, which the reader cannot see.
		return recording{Error: h.labels.Say("player.unfit", o.Failure.Places[0].Text)}
	case result.Failure != nil:
		return recording{Error: output.Text(output.Result{Failure: result.Failure}, h.labels.Text)}
	}
	return recording{Error: err.Error()}
}

func (h *Helper) result(o outcome) output.Result {
	if o.Failure != nil {
		return output.Result{Failure: o.Failure}
	}
	if o.Compiler != "" {
		return output.Result{Failure: h.compileFailure(o.Compiler, o.Packages)}
	}
	if o.Ending == nil {
		return output.Result{Records: output.DecodeSoFar(o.Output, h.mark)}
	}
	result := output.Result{Records: output.Decode(o.Output, h.mark)}
	switch end := o.Ending; {
	case end.Crash != "":
		result.Failure = &output.Failure{Cause: output.Panic, Message: h.labels.Say("run.crashed", end.Crash)}
	case end.Cause != "":
		result.Failure = &output.Failure{Cause: end.Cause}
	case !end.Stopped:
		result = h.edited.Finish(result.Records, end.Status)
	}
	return result
}

var missingImport = regexp.MustCompile(`^could not import (\S+)`)

// compileFailure reads the compiler's report. What it says of a package that
// was not shipped is about files, and is reworded.
func (h *Helper) compileFailure(report string, packages []string) *output.Failure {
	failure := h.edited.CompileFailure(report)
	for i, place := range failure.Places {
		if match := missingImport.FindStringSubmatch(place.Text); match != nil {
			public := slices.DeleteFunc(slices.Clone(packages), func(path string) bool {
				return strings.Contains("/"+path+"/", "/internal/") || strings.HasPrefix(path, "vendor/")
			})
			failure.Places[i].Text = h.labels.Say("run.no-package", match[1])
			failure.Message = h.labels.Say("run.packages", strings.Join(public, ", "))
		}
	}
	return failure
}
