package bishops

// Threat returns 1 if a and b share a diagonal, and 0 if not. A square shares
// its diagonals with itself, so Threat(a, a) is 1.
func Threat(a, b Pos) int {
	if abs(a.Row-b.Row) == abs(a.Col-b.Col) {
		return 1
	}
	return 0
}

func abs(x int) int {
	return max(x, -x)
}

// Attacks counts the bishops of bs that share a diagonal with b, including b
// itself if it is in bs. A bishop in between does not block an attack.
func Attacks(b Pos, bs []Pos) int {
	count := 0
	for _, other := range bs {
		count += Threat(b, other)
	}
	return count
}

// Forall reports whether p holds for every square of bs. It is true of an
// empty list.
func Forall(p func(Pos) bool, bs []Pos) bool {
	for _, b := range bs {
		if !p(b) {
			return false
		}
	}
	return true
}

// Safe reports whether each bishop of bs is attacked by at most one other.
// The squares must be distinct. It takes time quadratic in len(bs).
func Safe(bs []Pos) bool {
	return Forall(func(b Pos) bool {
		return Attacks(b, bs) <= 2
	}, bs)
}
