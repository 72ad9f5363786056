package lesson

import (
	"slices"

	"github.com/yuin/goldmark/ast"

	"example.com/boardbook/site/internal/read/markup"
)

// A rule is all that the reader knows of one kind of block or inline. Each has
// a file of its own. Any field may be left out.
type rule struct {
	// read is offered each node of the kind from, after that node's children.
	// It returns the node to put in its place, or nil to leave it to later rules.
	from ast.NodeKind
	read func(*document, ast.Node) ast.Node

	// quote returns the node for a quotation that starts with one of markers.
	// The quotation's other blocks then become that node's children.
	markers []markup.Word
	quote   func(d *document, marker *markup.Marker) ast.Node

	// These run once every language has been read, rule by rule.
	join  func(*unit)     // shares what is written once among the languages
	check func(*document) // completes one language, and reports its faults

	// compare warns where a language differs from the first.
	compare func(first, other *document)
}

// rules are in the order in which they apply. An exercise is made of joined
// cells, and a value looks for its cell among finished exercises.
var rules = []rule{
	footnoteRule,
	headingRule,
	optionalRule,
	cellRule,
	mathFenceRule,
	formulaRule,
	goTestRule,
	quartoRule,
	stdinRule,
	listingRule,
	filesRule,
	twinRule,
	calloutRule,
	exerciseRule,
	questionRule,
	predictionRule,
	footnotePlaceRule,
	valueRule,
}

// markers are the [!WORD]s of all the rules.
var markers = func() (words []markup.Word) {
	for _, r := range rules {
		words = append(words, r.markers...)
	}
	return words
}()

// recognise puts a node of package block in the place of n, if a rule has one.
func (d *document) recognise(n ast.Node) {
	kind := n.Kind()
	marker, _ := n.FirstChild().(*markup.Marker)
	for i := range rules {
		var made ast.Node
		switch r := &rules[i]; {
		case marker != nil && slices.Contains(r.markers, marker.Word):
			made = r.quote(d, marker)
			n.RemoveChild(n, marker)
			moveChildren(made, n)
		case r.from == kind:
			made = r.read(d, n)
		}
		if made != nil {
			replace(n, made)
			d.made = append(d.made, made)
			return
		}
	}
}

// all returns the nodes of one type that rules have made, in the order in which
// they end in the file.
func all[N ast.Node](d *document) (nodes []N) {
	for _, n := range d.made {
		if n, ok := n.(N); ok {
			nodes = append(nodes, n)
		}
	}
	return nodes
}

// applyRules completes the lesson's documents, and compares them.
func (u *unit) applyRules() {
	for _, r := range rules {
		if r.join != nil {
			r.join(u)
		}
		for _, d := range u.docs {
			if r.check != nil {
				r.check(d)
			}
		}
	}
	for _, other := range u.docs[1:] {
		for _, r := range rules {
			if r.compare != nil && u.whole() {
				r.compare(u.docs[0], other)
			}
		}
	}
}
