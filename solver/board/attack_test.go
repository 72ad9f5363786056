package board_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/boardbook/solver/board"
)

func ExamplePlacement_Safe() {
	fmt.Println(board.Queens(4, []int{1, 3, 0, 2}).Safe())
	fmt.Println(board.Queens(4, []int{1, 3, 2}).Safe())
	// Output:
	// true
	// false
}

func ExamplePlacement_Unsafe() {
	// A bishop tolerates one attacker, and the one on (1,3) has two.
	p := board.Bishops(4, []board.Square{{Row: 1, Col: 3}, {Row: 2, Col: 4}, {Row: 3, Col: 1}})
	fmt.Println(p.Unsafe(), p.Attackers(board.Square{Row: 1, Col: 3}))
	// Output: [(1,3)] [(2,4) (3,1)]
}

func ExamplePlacement_Reach() {
	fmt.Println(board.Bishops(3, nil).Reach(board.Square{Row: 1, Col: 2}))
	// Output: [(2,1) (2,3)]
}

func ExamplePlacement_Diagonals() {
	square := board.Square{Row: 5, Col: 2}
	fmt.Println(board.Queens(8, nil).Diagonals(square))
	fmt.Println(board.Bishops(8, nil).Diagonals(square))
	// Output:
	// 7 4
	// 7 3
}

// walk finds what a piece attacks by stepping outwards from it.
func walk(p board.Placement, from board.Square) []board.Square {
	var reach []board.Square
	for rows := -1; rows <= 1; rows++ {
		for cols := -1; cols <= 1; cols++ {
			if rows == 0 && cols == 0 || p.Piece == board.Bishop && rows*cols == 0 {
				continue
			}
			for s := (board.Square{Row: from.Row + rows, Col: from.Col + cols}); p.OnBoard(s); s.Row, s.Col = s.Row+rows, s.Col+cols {
				reach = append(reach, s)
			}
		}
	}
	slices.SortFunc(reach, func(a, b board.Square) int { return (a.Row-b.Row)*p.N + a.Col - b.Col })
	return reach
}

func TestAgainstWalking(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for trial := range 1000 {
		p, tolerated := board.Queens(1+random.IntN(8), nil), 0
		if trial%2 == 1 {
			p.Piece, tolerated = board.Bishop, 1
		}
		all := slices.Collect(p.All())
		random.Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
		p.Squares = all[:random.IntN(p.N+1)]

		var unsafe []board.Square
		for _, s := range p.Squares {
			reach := walk(p, s)
			if got := p.Reach(s); !slices.Equal(got, reach) {
				t.Fatalf("%v: Reach(%v) = %v, want %v", p, s, got, reach)
			}
			attackers := slices.DeleteFunc(slices.Clone(p.Squares), func(o board.Square) bool { return !slices.Contains(reach, o) })
			if got := p.Attackers(s); !slices.Equal(got, attackers) {
				t.Fatalf("%v: Attackers(%v) = %v, want %v", p, s, got, attackers)
			}
			if len(attackers) > tolerated {
				unsafe = append(unsafe, s)
			}
		}
		if got := p.Unsafe(); !slices.Equal(got, unsafe) || p.Safe() != (unsafe == nil) {
			t.Fatalf("%v: Unsafe() = %v and Safe() = %v, want %v", p, got, p.Safe(), unsafe)
		}
	}
}

func TestSameColor(t *testing.T) {
	for _, c := range []struct {
		a, b board.Square
		want bool
	}{
		{board.Square{Row: 1, Col: 1}, board.Square{Row: 3, Col: 5}, true},
		{board.Square{Row: 1, Col: 1}, board.Square{Row: 3, Col: 4}, false},
		{board.Square{Row: 2, Col: 1}, board.Square{}, false},
	} {
		if got := c.a.SameColor(c.b); got != c.want {
			t.Errorf("%v.SameColor(%v) = %v", c.a, c.b, got)
		}
	}
}

func TestAllStopsEarly(t *testing.T) {
	for s := range board.Bishops(1<<30, nil).All() {
		if s != (board.Square{Row: 1, Col: 1}) {
			t.Errorf("the first square is %v", s)
		}
		break
	}
}

func TestInvalidIsNotSafe(t *testing.T) {
	corner := board.Square{Row: 1, Col: 1}
	for want, p := range map[string]board.Placement{
		"unknown piece":                 {},
		"cannot have -1 rows":           board.Queens(-1, nil),
		"queen on (4,0) is off the 4×4": board.Queens(4, []int{4}),
		"queen on (0,1) is off the 1×1": board.Queens(1, []int{0, 0}),
		"columns count from 1":          board.Bishops(4, []board.Square{{}}),
		"two bishops stand on (1,1)":    board.Bishops(4, []board.Square{corner, corner}),
	} {
		if err := p.Validate(); err == nil || !strings.Contains(err.Error(), want) || p.Safe() {
			t.Errorf("%v: Validate() = %v and Safe() = %v, want %q", p, err, p.Safe(), want)
		}
	}
}
