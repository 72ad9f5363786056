package bishops

// Most returns how many bishops fit on an n×n board, in constant time. It is 0
// for n < 1.
//
// A bishop alone takes up two diagonals and an attacking pair three, and no two
// such groups share a diagonal. So a colour with v diagonals holds at most
// ⌊2v/3⌋ bishops, and [Best] reaches that bound.
func Most(n int) int {
	if n < 1 {
		return 0
	}
	total := 0
	for colour := range 2 {
		rising, falling := diagonals(n, colour)
		total += 2 * (rising + falling) / 3
	}
	return total
}

// Best returns a safe n×n board with [Most](n) bishops, in time and memory
// linear in n. Which best board it is, and the order of its squares, may change
// between versions. It is empty for n < 1.
func Best(n int) Sol {
	if n < 1 {
		return nil
	}
	return append(fill(n, 0), fill(n, 1)...)
}

// plan splits all the diagonals of a colour into groups. A tall pair takes two
// rising diagonals and one falling, a wide pair one rising and two falling, and
// a single bishop one of each.
func plan(rising, falling int) (tall, single, wide int) {
	all := rising + falling
	single = (3 - all%3) % 3
	pairs := (all - 2*single) / 3
	tall = rising - single - pairs
	return tall, single, pairs - tall
}

// fill returns as many bishops as fit on one colour. It goes down the staircase
// giving each group the next unused stairs, from i, and falling diagonals, from
// k. Tall pairs come first, because the short stairs cross so few.
func fill(n, colour int) Sol {
	stairs := staircase(n, colour)
	tall, single, wide := plan(diagonals(n, colour))
	bs := make(Sol, 0, 2*n)
	i, k := 0, 0
	for range tall {
		bs = append(bs, stairs[i].square(k))
		bs = append(bs, stairs[i+1].square(k))
		i, k = i+2, k+1
	}
	for range single {
		bs = append(bs, stairs[i].square(k))
		i, k = i+1, k+1
	}
	for range wide {
		bs = append(bs, stairs[i].square(k))
		bs = append(bs, stairs[i].square(k+1))
		i, k = i+1, k+2
	}
	return bs
}
