package variants

// again tries s.Rest[i] and the squares after it. Unlike the lecture's search
// with continuations it keeps the squares it has passed, and goes back to the
// first of them after each bishop that it places.
func again(
	p Goal, s State, i int,
	sc func(Sol) thunk, fc thunk,
) thunk {
	if p(s.Bishops) {
		return sc(s.Bishops)
	}
	if i == len(s.Rest) {
		return fc
	}
	x := s.Rest[i]
	retry := func() thunk {
		return again(p, s, i+1, sc, fc)
	}
	if bs := Cons(x, s.Bishops); Safe(bs) {
		with := State{Bishops: bs, Rest: Del(x, s.Rest)}
		return func() thunk {
			return again(p, with, 0, sc, retry)
		}
	}
	return retry
}

// SolveEveryOrder is a search with continuations that, like bishops.Search,
// meets each set of squares in every order.
func SolveEveryOrder(p Goal, s State) (found Sol, ok bool) {
	sc := func(bs Sol) thunk {
		found, ok = bs, true
		return nil
	}
	fc := func() thunk { return nil }
	next := again(p, s, 0, sc, fc)
	for next != nil {
		next = next()
	}
	return found, ok
}
