package variants

// again tries s.Rest[i] and the squares after it. Unlike the lecture's search
// with continuations it keeps the squares it has passed, and goes back to the
// first of them after each bishop that it places.
func again(
	p Goal, s State, i int,
	sc func(Sol) thunk, fc thunk,
) thunk {
	bs := s.Bishops
	if p(bs) {
		return sc(bs)
	}
	if i == len(s.Rest) {
		return fc
	}
	x := s.Rest[i]
	retry := func() thunk {
		return again(p, s, i+1, sc, fc)
	}
	if Safe(Cons(x, bs)) {
		xs := Del(x, s.Rest)
		with := State{Bishops: Cons(x, bs), Rest: xs}
		return func() thunk {
			return again(p, with, 0, sc, retry)
		}
	}
	return retry
}

// SolveEveryOrder is a search with continuations that, like bishops.Search,
// meets each set of squares in every order.
func SolveEveryOrder(p Goal, s State) (found Sol, ok bool) {
	succeed := func(answer Sol) thunk {
		found, ok = answer, true
		return nil
	}
	giveUp := func() thunk { return nil }
	next := again(p, s, 0, succeed, giveUp)
	for next != nil {
		next = next()
	}
	return found, ok
}
