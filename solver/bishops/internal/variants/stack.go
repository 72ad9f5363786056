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
		x, xs := s.Rest[0], s.Rest[1:]
		bs := Cons(x, s.Bishops)
		s.Rest = xs
		if Safe(bs) {
			pending = append(pending, s)
			s.Bishops = bs
		}
	}
	return s.Bishops, true
}
