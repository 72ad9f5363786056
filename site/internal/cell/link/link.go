// Package link joins an answer and its check into one program, in which neither
// can disturb the other's names.
//
// Each of the two is a Go program with its own copy of what it takes from the
// lesson. They meet in the names that the exercise asks for. What is the same
// in both is shared, and any other name that both have gets a new spelling in
// the check. A type to which the two give different methods becomes two types.
//
// The package is copied into exported exercises, so that go test judges as the
// page does. It imports only the standard library.
package link

import (
	"cmp"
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

// Respell gives package-level names new spellings, in the files of one package.
// It leaves a file with a syntax error as it is.
func Respell(files []File, spellings map[string]string) {
	var sides []*side
	embedded := map[string]bool{} // a field is renamed with its type
	for _, file := range files {
		s, _ := parse(file)
		sides = append(sides, cmp.Or(s, new(side)))
		maps.Copy(embedded, sides[len(sides)-1].embedded)
	}
	spell := func(w word) string {
		if (w.role == member || w.role == key) && !embedded[w.text] {
			return w.text
		}
		return cmp.Or(spellings[w.text], w.text)
	}
	for i, s := range sides {
		for _, u := range slices.Backward(s.units) {
			before, rest := files[i].Source[:u.at.Offset], files[i].Source[u.at.Offset:]
			if u.keyword != token.IMPORT {
				files[i].Source = before + u.respell(0, len(u.text), spell) + rest[len(u.text):]
			} else if alias := spellings[u.names[0]]; alias != "" {
				files[i].Source = before + alias + " " + rest[len(u.alias):]
			}
		}
	}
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
	j := joint{terms, a, c, fmt.Sprint(check, answer), map[string]*unit{}, map[string]bool{}}
	j.settleNames()
	bridges, err := parse(File{"bridges.go", j.settleMethods()})
	if err != nil {
		return Program{}, err
	}

	p := Program{Seal: hash(j.text)}
	p.Source = write(a, c, bridges) + fmt.Sprintf("const %s = %q\n", c.spell(SealName), p.Seal)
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
	text          string           // of both
	shared        map[string]*unit // the answer's declarations that serve the check as well
	apart         map[string]bool  // the names that mean one thing to each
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

// separate gives one side's name a new spelling. That is the check's, unless it
// is not the check's to change, or only the answer's uses of it can all be told.
func (j joint) separate(name string) {
	s := j.check
	if j.answer.declared[name] != nil && (s.declared[name] == nil || s.doubtful[name] && !j.answer.doubtful[name]) {
		s = j.answer
	}
	s.renamed[name], j.apart[name] = j.fresh(name), true
	if s.embedded[name] {
		s.members[name] = s.renamed[name]
	}
	if j.shared[name] != nil {
		j.check.dropped[name] = false
		delete(j.shared, name)
	}
}

// settleNames decides the fate of every package-level name.
func (j joint) settleNames() {
	a, c := j.answer, j.check
	c.renamed[SealName] = j.fresh(SealName)
	for name, u := range a.declared {
		switch {
		case u.receiver != "", name == SealName:
		case name == "main", j.yields(name):
			a.dropped[name] = true
		case slices.Contains(j.Asked, name):
			c.dropped[name] = true
		case c.declared[name] != nil && j.same(name):
			c.dropped[name], j.shared[name] = true, u
		case c.declared[name] != nil, c.mayMean(name):
			j.separate(name)
		}
	}
	// The same text means something else where it uses a name that does.
	for before := -1; before != len(j.shared); {
		before = len(j.shared)
		for name, u := range j.shared {
			if uses(u.words, j.apart) {
				j.separate(name)
			}
		}
	}
	// The answer may mean Go's own max, say, where the check has another.
	for name, u := range c.declared {
		if u.receiver == "" && a.declared[name] == nil && a.mayMean(name) {
			j.separate(name)
		}
	}
}

// live returns the answer's declarations, the check's main, and all that they reach.
func live(units []*unit, answer *side) map[*unit]bool {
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
	dots := slices.DeleteFunc(slices.Clone(units), func(u *unit) bool { return u.alias != "." })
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
				if w.role == reference {
					take(owners[u.side.through[w.text]]...)
				}
				if w.role == reference && found == nil && token.IsExported(w.text) {
					found = dots
				}
				if w.role == reference || w.role == declaration || (w.role == key && len(found) > 0 && found[0].keyword != token.IMPORT) {
					take(found...)
				}
			}
		}
	}
	for _, u := range units {
		if u.always || u.names[0] == "main" || (u.side == answer && u.keyword != token.IMPORT) {
			take(u)
		}
	}
	return live
}

func write(answer, check, bridges *side) string {
	units := slices.DeleteFunc(slices.Concat(answer.units, check.units, bridges.units), (*unit).isDropped)
	live := live(units, answer)
	var imports, others strings.Builder
	for _, u := range units {
		if live[u] && u.keyword == token.IMPORT {
			u.write(&imports)
		} else if live[u] {
			u.write(&others)
		}
	}
	return "package main\n\n" + imports.String() + others.String()
}
