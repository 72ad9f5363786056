// Package descent estimates the size of the queens' search tree by random
// descents, as in Knuth's "Estimating the efficiency of backtrack programs"
// (1975). The lesson "smarter" quotes it.
package descent

import "math/rand/v2"

// safeRows returns the rows of the next column that no queen of pos attacks.
func safeRows(size int, pos []int) []int {
	var rows []int
	for j := range size {
		safe := true
		for i, row := range pos {
			far := len(pos) - i
			if j == row || j == row+far || j == row-far {
				safe = false
			}
		}
		if safe {
			rows = append(rows, j)
		}
	}
	return rows
}

// treeSize counts the boards of the tree that grows from pos, itself included.
func treeSize(size int, pos []int) int {
	total := 1
	for _, j := range safeRows(size, pos) {
		total += treeSize(size, append(pos, j))
	}
	return total
}

// descend follows one random branch, and returns a guess at treeSize(size, nil)
// whose expected value is exact.
func descend(size int, random *rand.Rand) int {
	var pos []int
	width, total := 1, 1
	for {
		rows := safeRows(size, pos)
		if len(rows) == 0 {
			return total
		}
		width *= len(rows)
		total += width
		j := rows[random.IntN(len(rows))]
		pos = append(pos, j)
	}
}

// estimate returns the mean of some descents, which are the same on every run.
func estimate(size, descents int) int {
	random := rand.New(rand.NewPCG(1, 2))
	sum := 0
	for range descents {
		sum += descend(size, random)
	}
	return sum / descents
}
