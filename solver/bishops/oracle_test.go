package bishops_test

import (
	"math/bits"
	"testing"

	"example.com/boardbook/solver/bishops"
)

func some(bs bishops.Sol) (bishops.Sol, bool) { return bs, true }
func none() (bishops.Sol, bool)               { return nil, false }

// squares reads its arguments as row, column, row, column, …
func squares(rc ...int) bishops.Sol {
	var bs bishops.Sol
	for i := 0; i < len(rc); i += 2 {
		bs = append(bs, bishops.Pos{Row: rc[i], Col: rc[i+1]})
	}
	return bs
}

// legal judges a board in linear time, sharing no code with the package: the
// squares are distinct and on the board, and none has two attackers.
func legal(n int, bs bishops.Sol) bool {
	rising, falling := make([]int32, 2*n+1), make([]int32, 2*n+1)
	seen := make(map[bishops.Pos]bool, len(bs))
	for _, b := range bs {
		if min(b.Row, b.Col) < 1 || max(b.Row, b.Col) > n || seen[b] {
			return false
		}
		seen[b] = true
		rising[b.Row+b.Col]++
		falling[n+b.Row-b.Col]++
	}
	for _, b := range bs {
		if rising[b.Row+b.Col]-1+falling[n+b.Row-b.Col]-1 > 1 {
			return false
		}
	}
	return true
}

// bruteForce tries every subset of the given squares of an n×n board. It returns
// how many of each size are legal and, of each size, the first in reading order,
// listed last square first.
func bruteForce(n int, from []bishops.Pos) (count []int64, first []bishops.Sol) {
	count, first = make([]int64, len(from)+2), make([]bishops.Sol, len(from)+2)
	for set := 1<<len(from) - 1; set >= 0; set-- {
		var bs bishops.Sol
		for rest := uint(set); rest != 0; rest &= rest - 1 {
			bs = append(bs, from[len(from)-1-bits.TrailingZeros(rest)])
		}
		if legal(n, bs) {
			if count[len(bs)]++; count[len(bs)] == 1 {
				first[len(bs)] = bs
			}
		}
	}
	return count, first
}

func TestOracleRefusesBadBoards(t *testing.T) {
	for _, bs := range []bishops.Sol{
		squares(1, 1, 2, 2, 3, 3), squares(1, 1, 2, 2, 1, 3), squares(1, 1, 1, 1), squares(0, 1), squares(1, 4),
	} {
		if legal(3, bs) {
			t.Errorf("legal(3, %v) = true", bs)
		}
	}
}
