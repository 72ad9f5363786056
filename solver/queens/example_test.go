package queens_test

import (
	"context"
	"fmt"
	"time"

	"example.com/boardbook/solver/queens"
)

func ExampleSolutions() {
	for pos := range queens.Solutions(8) {
		if pos[0] > 0 {
			break
		}
		fmt.Println(pos)
	}
	// Output:
	// [0 4 7 5 2 6 1 3]
	// [0 5 7 2 6 3 1 4]
	// [0 6 3 5 7 1 4 2]
	// [0 6 4 7 1 3 5 2]
}

func ExampleSearch() {
	ctx, cancel := context.WithTimeout(context.Background(), 10*time.Millisecond)
	defer cancel()
	for pos, err := range queens.Search(ctx, 100) {
		if err != nil {
			fmt.Println("gave up:", err)
			break
		}
		fmt.Println(pos)
	}
	// Output: gave up: context deadline exceeded
}

func ExampleDistinct() {
	for pos := range queens.Distinct(5) {
		fmt.Println(pos, "stands for", len(queens.Family(pos)))
	}
	// Output:
	// [0 2 4 1 3] stands for 8
	// [1 4 2 0 3] stands for 2
}

func ExampleFamily() {
	fmt.Println(queens.Family([]int{2, 0, 3, 1}))
	// Output: [[1 3 0 2] [2 0 3 1]]
}

func ExampleSafe() {
	fmt.Println(queens.Safe([]int{0, 2, 4}))
	fmt.Println(queens.Safe([]int{0, 4, 2}))
	// Output:
	// true
	// false
}

func ExampleOne() {
	fmt.Println(queens.One(8))
	fmt.Println(queens.One(3))
	// Output:
	// [0 4 7 5 2 6 1 3] <nil>
	// [] no solution
}

func ExampleCount() {
	fmt.Println(queens.Count(context.Background(), 12, nil))
	// Output: 14200 <nil>
}
