package notebook

// LentTo returns the names of the lesson's declarations that the model solution
// of an exercise needs. An answer that is taken away may need them too.
func (n *Notebook) LentTo(exercise string) (names []string) {
	solution := n.find(func(s *source) bool { return s.SolutionOf == exercise })
	if solution == nil {
		return n.cell(exercise).Lent
	}
	own, failure := n.recipe(solution.ID)
	if failure != nil {
		return nil
	}
	for d := range own.reach().decls {
		// A method comes with its type.
		if d.cell != solution && d.receiver == "" && !d.isImport() && !d.broken {
			names = append(names, d.names[0].text)
		}
	}
	return sortedSet(names)
}
