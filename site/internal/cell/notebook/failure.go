package notebook

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/boardbook/site/internal/cell/link"
	"example.com/boardbook/site/internal/cell/output"
)

// maxFrames is how many of a panic's frames are kept.
const maxFrames = 8

// noGoroutines is the one fatal error that comes without a trace.
const noGoroutines = "fatal error: no goroutines (main called runtime.Goexit) - deadlock!"

var (
	// position matches a position in one of the files that a Program names.
	position = regexp.MustCompile(`([^\s/\\]+)\.(cell|unshown|value):([0-9]+)(?::[0-9]+)?(?:\[[^\]]*\])?`)
	// fullPosition also takes the folder that the compiler may have put before it.
	fullPosition = regexp.MustCompile(`(?:\S*[/\\])?` + position.String())

	traceStart = regexp.MustCompile(`\n\n(?:goroutine [0-9]+ [^\n]*\]|runtime stack):\n`)
	crashStart = regexp.MustCompile(`(?:^|[^\t])(panic: |fatal error: )`)
	address    = regexp.MustCompile(`0x[0-9a-f]{5,}`)
	noise      = regexp.MustCompile(`(?m)\n^(?:\[signal |runtime: sp=).*$`)
)

// asWritten undoes, in Go's messages, the new spellings that a check's program gives to names.
func asWritten(message string) string { return strings.ReplaceAll(message, link.Mark, "") }

// place reads a match of position.
func (n *Notebook) place(match []string) output.Place {
	at := output.Place{Cell: match[1]}
	line, _ := strconv.Atoi(match[3])
	switch match[2] {
	case "cell":
		at.Line = line
	case "value":
		if cell := n.cell(at.Cell); cell != nil && len(cell.Values) > 0 {
			exprs := cell.Exprs()
			at.Value = exprs[max(min(line, len(exprs)), 1)-1]
		}
	}
	return at
}

// CompileFailure reads the compiler's errors about one of the notebook's
// programs. The failure has no places if the compiler named no cell.
func (n *Notebook) CompileFailure(report string) *output.Failure {
	failure := &output.Failure{Cause: output.CompileError}
	var places []output.Place
	for line := range strings.Lines(asWritten(report)) {
		line = strings.TrimRight(line, "\r\n")
		if at := position.FindStringIndex(line); at != nil && !strings.HasPrefix(line, "\t") {
			place := n.place(position.FindStringSubmatch(line))
			place.Text = strings.TrimPrefix(line[at[1]:], ": ")
			places = append(places, place)
		} else if len(places) > 0 && strings.HasPrefix(line, "\t") {
			places[len(places)-1].Text += "\n" + line
		}
	}
	// The compiler reads on past a stray character, but such code did not parse
	// here, and its program lacks the declarations that it needs.
	stray := func(at output.Place) bool { return strings.HasPrefix(at.Text, "invalid character ") }
	if slices.ContainsFunc(places, stray) {
		places = slices.DeleteFunc(places, func(at output.Place) bool { return !stray(at) })
	}
	for _, place := range places {
		place.Text = fullPosition.ReplaceAllString(place.Text, "$1:$3")
		place.LocalOf = n.localOf(place)
		if !slices.Contains(failure.Places, place) {
			failure.Places = append(failure.Places, place)
		}
	}
	if len(places) == 0 {
		failure.Message = strings.TrimSpace(report)
	}
	return failure
}

// localOf returns the nearest earlier cell that has, as a local, the name
// that is undefined at this place.
func (n *Notebook) localOf(at output.Place) string {
	name, undefined := strings.CutPrefix(at.Text, "undefined: ")
	if cell := n.cell(at.Cell); undefined && cell != nil {
		for _, earlier := range slices.Backward(n.cells[:cell.index]) {
			if earlier.CheckOf == "" && slices.Contains(earlier.locals(), name) {
				return earlier.ID
			}
		}
	}
	return ""
}

// IsLocal reports whether the statements of the cell with that id declare the name.
func (n *Notebook) IsLocal(id, name string) bool {
	cell := n.cell(id)
	return cell != nil && slices.Contains(cell.locals(), name)
}

// Finish returns the result of a program that wrote these records, on standard
// output and standard error together, and then exited with this status.
func (n *Notebook) Finish(records []output.Record, status int) output.Result {
	if status == 0 {
		return output.Result{Records: records}
	}
	if last := len(records) - 1; last >= 0 && records[last].Kind == output.KindText {
		if before, failure := n.Crash(records[last].Text); failure != nil {
			records = slices.Clone(records[:last])
			if before != "" {
				records = append(records, output.Record{Kind: output.KindText, Text: before})
			}
			return output.Result{Records: records, Failure: failure}
		}
	}
	return output.Result{Records: records, Failure: &output.Failure{Cause: output.Exit, Message: "exit status " + strconv.Itoa(status)}}
}

// Crash splits the report of a panic or fatal error off the end of what a
// failed program printed. The failure is nil if there is no such report.
func (n *Notebook) Crash(text string) (before string, failure *output.Failure) {
	start, end := -1, -1
	for _, trace := range traceStart.FindAllStringIndex(text, -1) {
		if heads := crashStart.FindAllStringSubmatchIndex(text[max(end, 0):trace[0]], -1); heads != nil {
			start, end = max(end, 0)+reportStart(text[max(end, 0):trace[0]], heads), trace[0]
		}
	}
	if start < 0 {
		if before, found := strings.CutSuffix(text, noGoroutines+"\n"); found {
			return before, &output.Failure{Cause: output.Panic, Message: noGoroutines}
		}
		return text, nil
	}
	const overflow = "runtime: goroutine stack exceeds"
	overflowed := strings.HasPrefix(text[start:], "fatal error: stack overflow")
	if at := strings.LastIndex(text[:start], overflow); overflowed && at >= 0 {
		start = at
	}
	message := address.ReplaceAllString(noise.ReplaceAllString(text[start:end], ""), "0x…")
	failure = &output.Failure{Cause: output.Panic, Message: asWritten(message)}
	frames := n.frames(asWritten(text[end:]))
	if failure.More = len(frames) > maxFrames; overflowed && failure.More {
		// Which call found the stack full differs from one machine to the
		// next. How the descent began does not.
		frames = frames[len(frames)-maxFrames:]
	}
	failure.Places = frames[:min(len(frames), maxFrames)]
	return text[:start], failure
}

// reportStart picks the heading that begins the runtime's report: the last,
// unless that is part of the message of another on the same line.
func reportStart(text string, heads [][]int) int {
	last := heads[len(heads)-1][2]
	line := strings.LastIndexByte(text[:last], '\n') + 1
	for _, head := range heads {
		if head[2] >= line {
			return head[2]
		}
	}
	return last
}

// frames returns the lesson's frames in the first goroutine that has any.
func (n *Notebook) frames(trace string) []output.Place {
	for goroutine := range strings.SplitSeq(trace, "\n\n") {
		var frames []output.Place
		lines := strings.Split(goroutine, "\n")
		for i := 1; i < len(lines); i++ {
			match := position.FindStringSubmatch(lines[i])
			function, ours := strings.CutPrefix(lines[i-1], "main.")
			if match == nil || !ours {
				continue
			}
			frame := n.place(match)
			frame.Text = function[:max(strings.LastIndexByte(function, '('), 0)]
			frames = append(frames, frame)
		}
		if frames != nil {
			return frames
		}
	}
	return nil
}
