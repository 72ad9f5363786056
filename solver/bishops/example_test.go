package bishops_test

import (
	"context"
	"fmt"
	"log"
	"os"

	"example.com/boardbook/solver/bishops"
)

func Example() {
	bs := bishops.Best(1000)
	fmt.Println(len(bs), "bishops; safe:", bishops.Safe(bs))
	// Output: 2664 bishops; safe: true
}

func ExampleSolve() {
	opts := bishops.Options{Method: bishops.MethodCPS}
	bs, ok, err := bishops.Solve(context.Background(), 4, bishops.Most(4), opts)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(ok)
	fmt.Print(bishops.Display(4, bs))
	// Output:
	// true
	// 1111
	// 1001
	// 0000
	// 1001
}

func ExampleCount() {
	boards, err := bishops.Count(context.Background(), 8, bishops.Most(8))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(boards)
	// Output: 10000
}

func ExampleBoard() {
	fmt.Println(bishops.Board(2))
	// Output: [(1,1) (1,2) (2,1) (2,2)]
}

func ExampleThreat() {
	a := bishops.Pos{Row: 1, Col: 3}
	fmt.Println(bishops.Threat(a, bishops.Pos{Row: 3, Col: 1}))
	fmt.Println(bishops.Threat(a, bishops.Pos{Row: 3, Col: 3}))
	fmt.Println(bishops.Threat(a, a))
	// Output:
	// 1
	// 0
	// 1
}

func ExampleSafe() {
	bs := []bishops.Pos{{Row: 1, Col: 1}, {Row: 1, Col: 2}, {Row: 1, Col: 3}, {Row: 2, Col: 1}}
	fmt.Println(bishops.Safe(bs))
	fmt.Println(bishops.Safe(bishops.Cons(bishops.Pos{Row: 2, Col: 2}, bs)))
	// Output:
	// true
	// false
}

func ExampleDel() {
	all := bishops.Board(2)
	fmt.Println(bishops.Del(bishops.Pos{Row: 1, Col: 2}, all))
	fmt.Println(bishops.Del(bishops.Pos{Row: 9, Col: 9}, all))
	// Output:
	// [(1,1) (2,1) (2,2)]
	// [(1,1) (1,2) (2,1) (2,2)]
}

func ExampleSteps() {
	for _, s := range bishops.Steps(bishops.Init(2)) {
		fmt.Println(s.Bishops, s.Rest)
	}
	// Output:
	// [(1,1)] [(1,2) (2,1) (2,2)]
	// [(1,2)] [(1,1) (2,1) (2,2)]
	// [(2,1)] [(1,1) (1,2) (2,2)]
	// [(2,2)] [(1,1) (1,2) (2,1)]
}

func ExampleDirect() {
	fmt.Println(bishops.Direct(2, 4))
	fmt.Println(bishops.Direct(2, 5))
	// Output:
	// [(2,2) (2,1) (1,2) (1,1)] true
	// [] false
}

func ExampleSolveCPS() {
	bishops.SolveCPS(bishops.Exactly(7), bishops.Init(3),
		func(bs bishops.Sol) (bishops.Sol, bool) {
			fmt.Println("found", bs)
			return bs, true
		},
		func() (bishops.Sol, bool) {
			fmt.Println("seven do not fit")
			return nil, false
		})
	// Output: seven do not fit
}

func ExampleCPS() {
	bs, _ := bishops.CPS(7, 17)
	fmt.Print(bishops.Display(7, bs))
	// Output:
	// 1111111
	// 0000000
	// 0100000
	// 0100000
	// 0000001
	// 1010001
	// 1011001
}

func ExampleMaximumCPS() {
	fmt.Println(bishops.MaximumCPS(os.Stdout, 2))
	// Output:
	// Trying 1
	// Trying 2
	// Trying 3
	// Trying 4
	// Trying 5
	// 4
}
