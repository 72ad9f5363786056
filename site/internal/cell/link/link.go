// Package link joins an answer and its check into one program, in which neither
// can disturb the other's names.
//
// Each of the two is a Go program with its own copy of what it takes from the
// lesson. They meet in the names that the exercise asks for. What is the same
// in both is shared, and any other name that both have gets a new spelling.
//
// The package is copied into exported exercises, so that go test judges as the
// page does. It imports only the standard library.
package link

import (
	"fmt"
	"go/token"
	"maps"
	"slices"
	"strings"
)

// Mark is the letter that a name gains in its new spelling.
const Mark = "ʹ"

// SealName is a constant that a check may use without declaring it.
const SealName = "_seal"

// A File is Go source of package main.
type File struct{ Name, Source string }

// Terms say who has the last word on a name. A method is named "Type.Method".
type Terms struct {
	Asked   []string // the answer's declaration is the one that the check means
	Imposed []string // the check's declaration takes the place of the answer's

	// Given holds the [Digests] of the lesson's variables, and of the
	// declarations that the check replaces for the answer too.
	Given map[string]string
}

// A Program is an answer joined to its check.
type Program struct {
	Source string
	Seal   string   // the value of [SealName], which depends on all of the answer's text
	State  []string // the answer's own package-level variables that its functions change
}

// Digests identifies each of a file's declarations, whatever its layout and comments.
func Digests(file File) map[string]string {
	digests := map[string]string{}
	if s, err := parse(file); err == nil {
		for name, u := range s.declared {
			digests[name] = u.digestOf(name)
		}
	}
	return digests
}

// Join returns the program whose main is the check's. It fails only on a syntax error.
func Join(terms Terms, check File, answer ...File) (Program, error) {
	c, err := parse(check)
	if err != nil {
		return Program{}, err
	}
	a, err := parse(answer...)
	if err != nil {
		return Program{}, err
	}
	j := joint{terms, a, c, fmt.Sprint(check, answer)}
	j.settleNames()
	j.settleMethods()

	p := Program{Seal: hash(j.text)}
	p.Source = j.write() + fmt.Sprintf("const %s = %q\n", SealName, p.Seal)
	for _, name := range slices.Sorted(maps.Keys(a.changed)) {
		if u := a.declared[name]; u != nil && u.keyword == token.VAR && u.digestOf(name) != terms.Given[name] {
			p.State = append(p.State, name)
		}
	}
	return p, nil
}

type joint struct {
	Terms
	answer, check *side
	text          string // of both
}

// fresh returns a spelling of name that neither side has.
func (j joint) fresh(name string) string {
	for name += Mark; strings.Contains(j.text, name); {
		name += Mark
	}
	return name
}

func (j joint) same(name string) bool {
	return j.answer.declared[name].digestOf(name) == j.check.declared[name].digestOf(name)
}

// yields reports whether the answer's declaration gives way to the check's.
func (j joint) yields(name string) bool {
	return j.check.declared[name] != nil && (slices.Contains(j.Imposed, name) ||
		(!j.same(name) && j.answer.declared[name].digestOf(name) == j.Given[name]))
}

// settleNames decides the fate of every package-level name.
func (j joint) settleNames() {
	a, c := j.answer, j.check
	shared := map[string]*unit{}
	for name, u := range a.declared {
		switch {
		case u.receiver != "":
		case name == "main", j.yields(name):
			a.dropped[name] = true
		case slices.Contains(j.Asked, name):
			c.dropped[name] = true
		case c.declared[name] != nil && j.same(name):
			c.dropped[name], shared[name] = true, u
		case c.declared[name] != nil, c.used[name], name == SealName:
			a.renamed[name] = j.fresh(name)
		}
	}
	// The same text means something else where it uses a name that does.
	for before := -1; before != len(shared); {
		before = len(shared)
		for name, u := range shared {
			if slices.ContainsFunc(u.words, func(w word) bool { return w.role == reference && a.renamed[w.text] != "" }) {
				a.renamed[name], c.dropped[name] = j.fresh(name), false
				delete(shared, name)
			}
		}
	}
	// The answer may mean Go's own max, say, where the check has another.
	for name := range c.declared {
		if a.used[name] && a.declared[name] == nil {
			c.renamed[name] = j.fresh(name)
		}
	}
	for name := range a.embedded {
		a.members[name] = a.renamed[name]
	}
}

// settleMethods decides between two methods of one name on one type.
func (j joint) settleMethods() {
	a, c := j.answer, j.check
	for name, u := range c.declared {
		owner, method, _ := strings.Cut(name, ".")
		switch {
		case u.receiver == "", a.renamed[owner] != "":
		case c.dropped[owner] && c.declared[owner] != nil && !j.same(owner):
			c.dropped[name] = true // with the type that the answer has replaced
		case a.declared[name] == nil:
		case j.yields(name), j.same(name):
			a.dropped[name] = true
		case slices.Contains(j.Asked, name), !c.selected[method]:
			c.dropped[name] = true
		default:
			a.members[method] = j.fresh(method)
		}
	}
}

// live returns the answer's declarations, the check's main, and all that they reach.
func (j joint) live() map[*unit]bool {
	units := slices.DeleteFunc(slices.Concat(j.answer.units, j.check.units), (*unit).isDropped)
	owners := map[string][]*unit{}
	for _, u := range units {
		for _, name := range u.names {
			if u.receiver != "" {
				name = u.receiver
			} else if u.side.dropped[name] {
				continue
			}
			owners[u.side.spell(name)] = append(owners[u.side.spell(name)], u)
		}
	}
	live := map[*unit]bool{}
	var take func(units ...*unit)
	take = func(units ...*unit) {
		for _, u := range units {
			if live[u] {
				continue
			}
			live[u] = true
			for _, w := range u.words {
				found := owners[u.side.spell(w.text)]
				if w.role == reference && found == nil && token.IsExported(w.text) {
					found = slices.DeleteFunc(slices.Clone(j.imports()), func(u *unit) bool { return u.alias != "." })
				}
				if w.role == reference || w.role == declaration || (w.role == key && len(found) > 0 && found[0].keyword != token.IMPORT) {
					take(found...)
				}
			}
		}
	}
	for _, u := range units {
		if u.always || u.names[0] == "main" || (u.side == j.answer && u.keyword != token.IMPORT) {
			take(u)
		}
	}
	return live
}

func (j joint) imports() []*unit {
	return slices.DeleteFunc(slices.Concat(j.answer.units, j.check.units), func(u *unit) bool {
		return u.keyword != token.IMPORT || u.isDropped()
	})
}

func (j joint) write() string {
	live := j.live()
	var imports, others strings.Builder
	for _, u := range slices.Concat(j.answer.units, j.check.units) {
		if live[u] && u.keyword == token.IMPORT {
			u.write(&imports)
		} else if live[u] {
			u.write(&others)
		}
	}
	return "package main\n\n" + imports.String() + others.String()
}
