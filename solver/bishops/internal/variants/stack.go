package variants

// SolveStack is bishops.SolveCPS with each failure continuation replaced by the
// state that it would go back to.
func SolveStack(p Goal, s State) (Sol, bool) {
	var pending []State
	for !p(s.Bishops) {
		if len(s.Rest) == 0 {
			if len(pending) == 0 {
				return nil, false
			}
			top := len(pending) - 1
			s, pending = pending[top], pending[:top]
			continue
		}
		x := s.Rest[0]
		s.Rest = s.Rest[1:]
		if Safe(Cons(x, s.Bishops)) {
			pending = append(pending, s)
			s.Bishops = Cons(x, s.Bishops)
		}
	}
	return s.Bishops, true
}
