// Package probe is compiled with an instrumented cell, and records its steps.
// Only code that package trace inserts should call it.
//
// Each step is written as soon as it is taken, so a program that crashes or is
// stopped leaves the steps so far.
package probe

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"reflect"
	"runtime"
	"sync"
	"unsafe"

	"example.com/boardbook/site/internal/cell/cellrt"
	"example.com/boardbook/site/internal/cell/trace/wire"
)

// maxBytes cuts a recording before it reaches the limit on its size.
const maxBytes = 10 << 20

// Any is any, under a name that a cell cannot shadow.
type Any = any

// Expressions holds the expressions of a step by their slot, with nil for
// those that are out of scope.
type Expressions []func() Any

// A Recorder records one run.
type Recorder struct {
	plan       wire.Plan
	goroutines sync.Map // id → *goroutine
	main       *goroutine
	closures   closures

	// mu guards the rest. It is never held while the program's code runs.
	mu      sync.Mutex
	pending wire.Message   // values and frames not yet sent
	values  map[string]int // by their JSON
	frames  int
	steps   int
	written int
}

// A goroutine holds the call stack of one goroutine.
type goroutine struct {
	id       string
	top      *Frame
	steps    int
	panicked bool // its latest step is a panic
	muted    bool // a probe is running the program's code, which must not be recorded
}

// A Frame is a running call of a traced function. It is nil for a call that a
// probe made, and then records nothing.
type Frame struct {
	*Recorder
	g      *goroutine
	id     int
	caller *Frame

	// Its latest step:
	site         wire.Site
	expressions  Expressions
	board, focus int
	at           int // g.steps just after it
}

// Start begins the recording that plan, the JSON of a wire.Plan, describes.
func Start(plan string) *Recorder {
	r := &Recorder{values: map[string]int{}, closures: closures{traced: map[unsafe.Pointer]*closure{}}}
	if err := json.Unmarshal([]byte(plan), &r.plan); err != nil {
		panic(err)
	}
	r.main = r.goroutine()
	r.send(wire.Message{Plan: &r.plan})
	return r
}

// Enter opens the frame of a call.
func (r *Recorder) Enter(function int, args ...any) *Frame {
	return r.Resume(nil, function, args...)
}

// Resume opens the frame of a call of a closure that maker made.
func (r *Recorder) Resume(maker *Frame, function int, args ...any) *Frame {
	g := r.goroutine()
	if g.muted {
		return nil
	}
	f := &Frame{Recorder: r, g: g, caller: g.top}
	frame := wire.Frame{Func: function, Caller: f.caller.number(), Maker: maker.number()}
	for _, arg := range args {
		frame.Args = append(frame.Args, f.observe(func() int { return r.brief(arg) }))
	}
	g.top = f

	r.mu.Lock()
	defer r.mu.Unlock()
	r.frames++
	f.id = r.frames
	r.pending.Frames = append(r.pending.Frames, frame)
	return f
}

// goroutine returns the state of the calling goroutine. Go tells a goroutine
// who it is only in the first line of a stack trace, whose cost grows with the
// stack; but a goroutine that is alone need not ask.
func (r *Recorder) goroutine() *goroutine {
	if r.main != nil && runtime.NumGoroutine() == 1 {
		return r.main
	}
	var buf [32]byte
	id := string(bytes.Fields(buf[:runtime.Stack(buf[:], false)])[1])
	g, _ := r.goroutines.LoadOrStore(id, &goroutine{id: id})
	return g.(*goroutine)
}

func (f *Frame) number() int {
	if f == nil {
		return 0
	}
	return f.id
}

// Step records a step. It returns false, to be harmless as a case of a switch.
func (f *Frame) Step(site int, expressions Expressions) bool {
	if f == nil || f.g.muted {
		return false
	}
	s := f.plan.Sites[site]
	f.g.top = f // The body of a range-over-func loop runs above its iterator.
	if s.Kind == wire.Return && f.afterTailCall() {
		return false
	}
	step := wire.Step{Kind: s.Kind, Line: s.Line}
	if f.site.Then != 0 {
		step.Tested = f.site.Line
		if f.site.Then != site {
			step.Tested = -f.site.Line
		}
	}
	f.site, f.expressions = s, expressions
	step.Values = f.evaluate(0)
	f.board, f.focus = cmp.Or(step.Values[wire.Board], f.board), step.Values[wire.Focus]
	f.record(step)
	return false
}

// afterTailCall reports whether f is only passing on the return of a traced
// call. That gets no step, or a search in continuation-passing style would end
// by replaying itself backwards.
func (f *Frame) afterTailCall() bool {
	return f.site.Tail && f.at != f.g.steps
}

// Leave closes the frame. It is deferred, with the addresses of the results.
func (f *Frame) Leave(results ...any) {
	if f == nil {
		return
	}
	f.g.top = f.caller
	if f.caller == nil && f.g != f.main {
		defer f.goroutines.Delete(f.g.id)
	}
	step := wire.Step{Kind: wire.Return, Line: f.site.Line, Amends: f.at == f.g.steps}
	switch {
	case panicking():
		if f.g.panicked {
			return // It was recorded where it began.
		}
		step.Kind = wire.Panic
	case len(results) == 0 || f.afterTailCall():
		return
	default:
		step.Result = f.observe(func() int { return f.results(results) })
	}
	if !step.Amends {
		// The board stays as the callee left it: this line saw it before the call.
		step.Values = f.evaluate(wire.FirstWatch)
	}
	f.record(step)
}

// panicking reports whether its caller, a deferred call, runs because of a panic.
func panicking() bool {
	var pcs [2]uintptr
	frame, _ := runtime.CallersFrames(pcs[:runtime.Callers(3, pcs[:])]).Next()
	return frame.Function == "runtime.gopanic"
}

// evaluate takes a snapshot of each of the latest step's expressions, from the
// given slot on.
func (f *Frame) evaluate(from int) []int {
	values := make([]int, wire.FirstWatch+len(f.plan.Watches))
	for slot, e := range f.expressions {
		if e != nil && slot >= from {
			values[slot] = f.observe(func() int { return f.snapshotSlot(slot, e()) })
		}
	}
	return values
}

func (r *Recorder) snapshotSlot(slot int, value any) int {
	if slot >= wire.FirstWatch {
		return r.snapshot(open(value), r.plan.Watches[slot-wire.FirstWatch].Expr)
	}
	var want string
	switch t := reflect.TypeOf(value); {
	case slot == wire.Focus:
		return r.focus(value) // whose form depends on the board, so package trace checks it
	case slot == wire.Board && isBoardState(t):
		return r.state(open(value))
	case slot == wire.Board && t != placementType:
		want = "board= must be of type board.Placement or board.State"
	case slot == wire.Found && t != reflect.TypeFor[bool]():
		want = "found= must be of type bool"
	}
	if want != "" {
		r.mu.Lock()
		r.stop(wire.Message{Error: fmt.Sprintf("%s, not %T", want, value)})
	}
	return r.snapshot(open(value), "")
}

// observe calls look, which may run the program's code, without recording that
// code or letting its panic escape.
func (f *Frame) observe(look func() int) (value int) {
	f.g.muted = true
	defer func() {
		f.g.muted = false
		if recover() != nil {
			value = f.intern(wire.Value{Shape: wire.Unavailable})
		}
	}()
	return look()
}

func (f *Frame) record(step wire.Step) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if !step.Amends {
		if f.steps == f.plan.Limit || f.written > maxBytes {
			f.stop(wire.Message{Cut: true})
		}
		f.steps++
		f.g.steps++
		f.at = f.g.steps
	}
	step.Frame, f.g.panicked = f.id, step.Kind == wire.Panic
	f.pending.Step = &step
	f.send(f.pending)
	f.pending = wire.Message{}
}

// intern returns the number of a value, and sends it with the next step if it
// is new.
func (r *Recorder) intern(value wire.Value) int {
	key := marshal(value)
	r.mu.Lock()
	defer r.mu.Unlock()
	id, ok := r.values[string(key)]
	if !ok {
		id = len(r.values) + 1
		r.values[string(key)] = id
		r.pending.Values = append(r.pending.Values, value)
	}
	return id
}

func (r *Recorder) send(message wire.Message) {
	data := marshal(message)
	r.written += len(data)
	cellrt.Emit("trace", data)
}

// stop ends the program with a last message. The caller holds mu, which keeps
// other goroutines from writing after it.
func (r *Recorder) stop(message wire.Message) {
	r.send(message)
	os.Exit(0)
}

func marshal(v any) []byte {
	data, err := json.Marshal(v)
	if err != nil {
		panic(err) // The types of package wire always encode.
	}
	return data
}
