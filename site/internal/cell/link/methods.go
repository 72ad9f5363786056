package link

import (
	"go/token"
	"maps"
	"slices"
	"strings"
)

// settleMethods decides which methods each side's types have. It returns the
// source of the [joint.bridges] between the types that it has split.
func (j joint) settleMethods() string {
	a, c := j.answer, j.check
	split := j.split()
	if !j.canBridge(split) {
		split = nil
	}
	bridges := j.bridges(split)
	for name, u := range c.declared {
		owner, method, _ := strings.Cut(name, ".")
		switch {
		case u.receiver == "", j.apart[owner] && !split[owner]:
		case c.dropped[owner] && c.declared[owner] != nil && !j.same(owner):
			c.dropped[name] = true // with the type that the answer has replaced
		case a.declared[name] == nil:
		case j.yields(name):
			a.dropped[name] = true
		case slices.Contains(j.Asked, name):
			c.dropped[name] = true
		case split[owner]:
		case j.same(name):
			a.dropped[name] = true
		case token.IsExported(method), c.fields[method], slices.ContainsFunc(j.Asked, isMethod(method)):
			c.dropped[name] = true // under another name it might not be found
		default:
			c.members[method] = j.fresh(method)
		}
	}
	// Methods that have a new spelling do not stand in for the answer's.
	for name := range c.declared {
		if _, method, _ := strings.Cut(name, "."); c.members[method] != "" && !j.yields(name) {
			a.dropped[name] = false
		}
	}
	return bridges
}

func isMethod(method string) func(string) bool {
	return func(name string) bool { return strings.HasSuffix(name, "."+method) }
}

// split returns the shared types to which one side gives a method that the other
// could notice, and all that depends on those types. Each side needs its own.
func (j joint) split() map[string]bool {
	split, differs := map[string]bool{}, maps.Clone(j.apart)
	add := func(name string) { split[name], differs[name] = true, true }
	for before := -1; before != len(split); {
		before = len(split)
		for name, u := range j.shared {
			if !u.always && uses(u.words, split) {
				add(name)
			}
		}
		for s, other := range map[*side]*side{j.answer: j.check, j.check: j.answer} {
			for name, u := range s.declared {
				owner, method, _ := strings.Cut(name, ".")
				switch {
				case j.owner(name) != nil:
					if j.owner(name) == s && uses(u.surface(), split) {
						add(name)
						if j.shared[owner] != nil {
							add(owner)
						}
					}
				case u.receiver == "", j.shared[owner] == nil:
				case other.declared[name] != nil && j.same(name) && !uses(u.words, differs):
				case token.IsExported(method), other.selected[method]:
					add(owner)
				}
			}
		}
	}
	return split
}

// owner returns the side whose declaration the terms make both mean, if there is one.
func (j joint) owner(name string) *side {
	switch {
	case j.answer.declared[name] == nil:
	case j.yields(name):
		return j.check
	case slices.Contains(j.Asked, name):
		return j.answer
	}
	return nil
}

// canBridge reports whether values of the split types pass between the sides
// only as arguments, results and shared variables, and never in an interface,
// where a value keeps the type that it was made with.
func (j joint) canBridge(split map[string]bool) bool {
	interfaces := map[string]bool{"any": true}
	for name := range split {
		if j.answer.asserted[name] || j.check.asserted[name] {
			return false
		}
		if j.answer.declared[name+".Error"] != nil || j.check.declared[name+".Error"] != nil {
			interfaces["error"] = true
		}
	}
	seen := map[*unit]bool{}
	var crosses func(u *unit) bool
	crosses = func(u *unit) bool {
		if u == nil || seen[u] {
			return true
		}
		seen[u] = true
		copied := j.shared[u.names[0]] != nil
		forwarded := u.function != nil && u.function.Type.TypeParams == nil && (u.receiver == "" || split[u.receiver])
		if u.dynamic || uses(u.surface(), interfaces) || !copied && !forwarded && uses(u.surface(), split) {
			return false
		}
		for _, next := range u.side.units {
			mentioned := slices.ContainsFunc(next.names, func(name string) bool { return uses(u.surface(), map[string]bool{name: true}) })
			called := !copied && next.receiver == u.names[0] && j.check.selected[next.function.Name.Name]
			if (mentioned || called) && !crosses(next) {
				return false
			}
		}
		return true
	}
	for name, u := range j.answer.declared {
		if s := j.owner(name); s != nil && (s == j.check || j.check.used[name] || u.receiver != "") {
			u = s.declared[name]
		} else if j.shared[name] == nil || u.keyword != token.VAR {
			continue
		}
		if !crosses(u) {
			return false
		}
	}
	return true
}

// surface returns the words on which the unit's type may depend.
func (u *unit) surface() []word {
	return slices.DeleteFunc(slices.Clone(u.words), func(w word) bool {
		return u.function != nil && w.offset >= int(u.function.Type.End()-u.function.Pos())
	})
}
