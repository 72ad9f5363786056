package probe

import (
	"cmp"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"sync"
	"unsafe"

	"example.com/boardbook/site/internal/cell/trace/wire"
)

// maxUntraced bounds the closures remembered from code that is not traced,
// which the limit on steps does not bound.
const maxUntraced = 1 << 16

// A closure is what is known of one func value.
type closure struct {
	literal      int
	board, focus int   // as they were when it was made
	captured     []any // the variables' values at that time
	briefs       []int // their snapshots, if traced code made it

	chains sync.Map // the name of a watch → chain
}

// A chain is the snapshot of a closure and of those behind it.
type chain struct{ value, length int }

// closures finds a closure by its address. The keys keep the func values alive,
// so that no address is used twice.
type closures struct {
	mu               sync.Mutex
	traced, untraced map[unsafe.Pointer]*closure
	older            map[unsafe.Pointer]*closure // what untraced held when it was last full
}

// A Maker is where a func literal is evaluated: in a traced Frame, or anywhere
// else in the Recorder's program.
type Maker interface {
	made(address unsafe.Pointer, c *closure)
}

// Made notes that fn, a func literal, has just captured the given values.
// It returns fn.
func Made[F any](maker Maker, literal int, fn F, captured ...any) F {
	maker.made(*(*unsafe.Pointer)(unsafe.Pointer(&fn)), &closure{literal: literal, captured: captured})
	return fn
}

func (f *Frame) made(address unsafe.Pointer, c *closure) {
	if f == nil || f.g.muted {
		return
	}
	c.board, c.focus = f.board, f.focus
	for _, value := range c.captured {
		c.briefs = append(c.briefs, f.observe(func() int { return f.brief(value) }))
	}
	all := &f.closures
	all.mu.Lock()
	defer all.mu.Unlock()
	all.traced[address] = c
}

func (r *Recorder) made(address unsafe.Pointer, c *closure) {
	all := &r.closures
	all.mu.Lock()
	defer all.mu.Unlock()
	if all.untraced == nil || len(all.untraced) == maxUntraced {
		all.older, all.untraced = all.untraced, map[unsafe.Pointer]*closure{}
	}
	all.untraced[address] = c
}

// find returns the closure that v holds, or nil.
func (all *closures) find(v reflect.Value) *closure {
	address := *(*unsafe.Pointer)(v.Addr().UnsafePointer())
	all.mu.Lock()
	defer all.mu.Unlock()
	return cmp.Or(all.traced[address], all.untraced[address], all.older[address])
}

// chain takes a snapshot of the func value v, which is watched as name, and of
// the closures that wait behind it.
func (r *Recorder) chain(v reflect.Value, name string) int {
	type link struct {
		*closure
		follows int // the index of the captured variable that holds the next
	}
	var (
		links []link
		rest  chain
		seen  = map[*closure]bool{}
	)
	if v.IsNil() {
		return r.text(v, watchWidth)
	}
	for c := r.closures.find(v); !seen[c]; c = r.closures.find(v) {
		if c == nil {
			rest = chain{r.intern(wire.Value{Shape: wire.Closure, Text: funcName(v), Len: 1}), 1}
			break
		}
		if known, ok := c.chains.Load(name); ok {
			rest = known.(chain)
			break
		}
		seen[c] = true
		next := r.follow(c, v.Type(), name)
		links = append(links, link{c, next})
		if next < 0 {
			break
		}
		v = open(c.captured[next])
	}
	for _, c := range slices.Backward(links) {
		value := wire.Value{Shape: wire.Closure, Literal: c.literal, Board: c.board, Focus: c.focus}
		value.Next, value.Len = rest.value, rest.length+1
		for j, captured := range c.captured {
			if c.briefs != nil {
				value.Items = append(value.Items, c.briefs[j])
			} else {
				value.Items = append(value.Items, r.brief(captured))
			}
		}
		rest = chain{r.intern(value), value.Len}
		c.chains.Store(name, rest)
	}
	return rest.value
}

// nameOf returns the name that the source gives the func in v, or "".
func (r *Recorder) nameOf(v reflect.Value) string {
	if v.Kind() != reflect.Func || v.IsNil() {
		return ""
	}
	if c := r.closures.find(v); c != nil {
		return r.plan.Literals[c.literal].Name
	}
	return funcName(v)
}

// decorations removes what the runtime adds to the name of a generic function or a method value.
var decorations = strings.NewReplacer("[...]", "", "-fm", "")

// funcName returns the name of the declared function or method that v holds.
// For a closure that was made elsewhere than in the program, it returns "func".
func funcName(v reflect.Value) string {
	name := decorations.Replace(runtime.FuncForPC(v.Pointer()).Name())
	name = name[strings.LastIndex(name, ".")+1:]
	if strings.Trim(strings.TrimPrefix(name, "func"), "0123456789") == "" {
		return "func"
	}
	return name
}

// follow returns the index of the captured variable that continues a chain of
// closures, or -1. That is the one with the watched name; or else the last with
// the type of c, which tells a failure continuation from a success continuation.
func (r *Recorder) follow(c *closure, typ reflect.Type, name string) int {
	next := -1
	for i, captured := range c.captured {
		v := open(captured)
		if v.Kind() != reflect.Func || v.IsNil() {
			continue
		}
		if r.plan.Literals[c.literal].Captured[i] == name {
			return i
		}
		if v.Type().ConvertibleTo(typ) {
			next = i
		}
	}
	return next
}
