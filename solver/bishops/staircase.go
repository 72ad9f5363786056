package bishops

// A stair is a rising diagonal: the length squares whose row and column add up
// to sum.
type stair struct{ sum, length int }

// staircase returns the rising diagonals of one colour, shortest first. The
// colour of a square is (Row+Col) % 2.
//
// Number that colour's falling diagonals from 0, longest first. Then a stair
// crosses exactly those numbered below its length, so each stair crosses all
// that the stairs before it cross.
func staircase(n, colour int) []stair {
	stairs := make([]stair, 0, n)
	for k := 1 + colour; k <= n; k += 2 {
		stairs = append(stairs, stair{1 + k, k})
		if k < n {
			stairs = append(stairs, stair{2*n + 1 - k, k})
		}
	}
	return stairs
}

// square returns where s crosses falling diagonal k, for 0 ≤ k < s.length.
// As k grows it goes outwards from the middle of s, on alternate sides.
func (s stair) square(k int) Pos {
	diff := k
	if (s.sum+k)%2 != 0 {
		diff = -k - 1
	}
	row := (s.sum + diff) / 2
	return Pos{Row: row, Col: s.sum - row}
}

// diagonals counts the diagonals of one colour in each direction.
func diagonals(n, colour int) (rising, falling int) {
	if colour == 0 {
		return n, n - 1 + n%2
	}
	return n - 1, n - n%2
}
