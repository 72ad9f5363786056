package queens

// One returns a solution of the n×n board. Up to [MaxFirst] it is the first of
// [Solutions]. Above that it is written down without a search, in time and
// memory linear in n.
//
// The error is [ErrNoSolution] if n is 2 or 3, and wraps [ErrSize] if n is not
// from 1 to [MaxSize].
func One(n int) ([]int, error) {
	if err := checkSize(n, MaxSize); err != nil {
		return nil, err
	}
	if n > MaxFirst {
		return stairs(n), nil
	}
	for pos := range Solutions(n) {
		return pos, nil
	}
	return nil, ErrNoSolution
}

// stairs solves a board of n ≥ 4 with two staircases of knight's moves, one on
// the odd rows and one on the even. Two remainders of n would put queens of
// both on one diagonal, and moving a few steps mends that.
func stairs(n int) []int {
	var odd, even []int
	for j := 1; j < n; j += 2 {
		odd = append(odd, j)
	}
	for j := 0; j < n; j += 2 {
		even = append(even, j)
	}
	switch n % 6 {
	case 2:
		even = append([]int{2, 0}, even[3:]...)
		even = append(even, 4)
	case 3:
		odd = append(odd[1:], 1)
		even = append(even[2:], 0, 2)
	}
	return append(odd, even...)
}
