package link

import (
	"fmt"
	"go/ast"
	"go/token"
	"maps"
	"slices"
	"strings"
)

// bridges gives each side its own copy of what is split, and returns a file
// through which they still reach the functions and variables that they have in
// common. A type's copies have the same fields, so either can be read as the other.
func (j joint) bridges(split map[string]bool) string {
	names := slices.Sorted(maps.Keys(split))
	var b strings.Builder
	as, at := j.fresh("as"+Mark+"bridge"), j.fresh("at"+Mark+"bridge")
	fmt.Fprintf(&b, `package main
import %[1]s "unsafe"
func %[2]s[To, From interface{}](f From) To { return *(*To)(%[1]s.Pointer(&f)) }
func %[3]s[To, From interface{}](v *From, _ *To) *To { return (*To)(%[1]s.Pointer(v)) }
`, j.fresh("unsafe"+Mark+"bridge"), as, at)

	var variables []string
	for _, name := range names {
		switch u := j.shared[name]; {
		case u == nil:
		case u.keyword == token.VAR:
			variables = append(variables, name)
			fallthrough
		default:
			j.separate(name)
		}
	}
	for _, name := range variables {
		pointer := j.fresh(name + Mark + "pointer")
		j.check.through[name] = pointer
		fmt.Fprintf(&b, "var %s = %s(&%s, &%s)\n", pointer, at, j.answer.spell(name), j.check.spell(name))
	}
	for _, name := range names {
		s, other := j.owner(name), j.check
		if s == j.check {
			other = j.answer
		}
		if s == nil || s.declared[name].function == nil {
			continue
		}
		if u := s.declared[name]; u.receiver == "" && u.function.Type.TypeParams == nil {
			j.check.renamed[name] = j.fresh(name)
			b.WriteString(j.forwarder(u, other, split, as))
		} else if j.apart[u.receiver] && split[u.receiver] {
			b.WriteString(j.forwarder(u, other, split, as))
		}
	}
	return b.String()
}

// forwarder returns a function or method that takes the other side's types, and calls u.
func (j joint) forwarder(u *unit, other *side, split map[string]bool, as string) string {
	spell := func(s *side, node ast.Node) string {
		return u.respell(int(node.Pos()-u.function.Pos()), int(node.End()-u.function.Pos()), func(w word) string {
			switch {
			case w.role != reference:
				return w.text
			case split[w.text]:
				return s.spell(w.text)
			}
			return u.side.spell(w.text)
		})
	}
	var types, parameters, arguments []string
	for _, list := range []*ast.FieldList{u.function.Recv, u.function.Type.Params} {
		for i := 0; list != nil && i < len(list.List); i++ {
			field := list.List[i]
			for range max(len(field.Names), 1) {
				name, typ := j.fresh(fmt.Sprint("p", Mark, len(types))), spell(other, field.Type)
				types, parameters = append(types, typ), append(parameters, name+" "+typ)
				if strings.HasPrefix(typ, "...") {
					name += "..."
				}
				arguments = append(arguments, name)
			}
		}
	}
	name := u.function.Name.Name
	header, target := other.spell(name), u.side.spell(name)
	if u.receiver != "" {
		header, parameters = "("+parameters[0]+") "+name, parameters[1:]
		target = "(" + spell(u.side, u.function.Recv.List[0].Type) + ")." + name
	}
	var results []string
	for i := 0; u.function.Type.Results != nil && i < len(u.function.Type.Results.List); i++ {
		field := u.function.Type.Results.List[i]
		results = append(results, slices.Repeat([]string{spell(other, field.Type)}, max(len(field.Names), 1))...)
	}
	list := func(items []string) string { return "(" + strings.Join(items, ", ") + ")" }
	call := as + "[func" + list(types) + list(results) + "](" + target + ")" + list(arguments)
	if results != nil {
		call = "return " + call
	}
	return "func " + header + list(parameters) + list(results) + " { " + call + " }\n"
}
