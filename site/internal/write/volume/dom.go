package volume

import (
	"io"
	"slices"

	dom "golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

// Element returns a new element, with attributes given as names and values in turn.
func Element(name string, attributes ...string) *dom.Node {
	n := &dom.Node{Type: dom.ElementNode, Data: name, DataAtom: atom.Lookup([]byte(name))}
	for pair := range slices.Chunk(attributes, 2) {
		Set(n, pair[0], pair[1])
	}
	return n
}

// Text returns a new node of text.
func Text(text string) *dom.Node { return &dom.Node{Type: dom.TextNode, Data: text} }

// Get returns the value of an attribute, or "".
func Get(n *dom.Node, name string) string {
	if i := slices.IndexFunc(n.Attr, func(a dom.Attribute) bool { return a.Key == name }); i >= 0 {
		return n.Attr[i].Val
	}
	return ""
}

// Set gives an attribute a value.
func Set(n *dom.Node, name, value string) {
	Unset(n, name)
	n.Attr = append(n.Attr, dom.Attribute{Key: name, Val: value})
}

// Unset removes attributes.
func Unset(n *dom.Node, names ...string) {
	n.Attr = slices.DeleteFunc(n.Attr, func(a dom.Attribute) bool { return slices.Contains(names, a.Key) })
}

// Replace puts a new node in the place of an old one.
func Replace(old, with *dom.Node) {
	old.Parent.InsertBefore(with, old)
	old.Parent.RemoveChild(old)
}

// Elements lists the elements below n, in order, without looking inside pictures.
// The tree may be changed while the list is read.
func Elements(n *dom.Node) (all []*dom.Node) {
	for child := range n.Descendants() {
		if child.Type == dom.ElementNode && child.Parent.Namespace != "svg" {
			all = append(all, child)
		}
	}
	return all
}

// parse returns a section element that holds the HTML.
func parse(text io.Reader, attributes ...string) *dom.Node {
	section := Element("section", attributes...)
	nodes, err := dom.ParseFragment(text, Element("section"))
	if err != nil { // only for nesting far deeper than the reader of lessons allows
		nodes = []*dom.Node{Text(err.Error())}
	}
	for _, n := range nodes {
		section.AppendChild(n)
	}
	return section
}
