package diagram_test

import (
	"fmt"
	"math/big"
	"strings"

	"example.com/boardbook/solver/board"
	"example.com/boardbook/solver/diagram"
)

func ExampleText() {
	korean := func(key string) string { return strings.Replace(key, "queens", "퀸 {0}개", 1) }
	figure := diagram.Board{Placement: board.Queens(3, []int{0, 2}), Caption: diagram.NewLabel("queens", 2)}
	text, err := diagram.Text(figure, korean)
	fmt.Print(text, err)
	// Output:
	// 퀸 2개
	//   0 1 2
	// 0 Q . .
	// 1 . . .
	// 2 . Q .
	// <nil>
}

func ExampleFormat() {
	huge := new(big.Int).Lsh(big.NewInt(1), 70)
	fmt.Println(diagram.Format(999), diagram.Format(-1234567), diagram.Format(huge), diagram.Format("1850"))
	// Output: 999 -1,234,567 1,180,591,620,717,411,303,424 1850
}

func ExampleSVG() {
	svg, err := diagram.SVG(diagram.Board{Placement: board.Queens(4, []int{1, 3, 0, 2})}, nil)
	fmt.Println(strings.HasPrefix(svg, "<svg "), err)

	_, err = diagram.SVG(diagram.Board{Placement: board.Queens(4, []int{4})}, nil)
	fmt.Println(err)
	// Output:
	// true <nil>
	// the queen on (4,0) is off the 4×4 board, whose rows and columns count from 0
}

func ExampleEncode() {
	data, _ := diagram.Encode(diagram.Board{Placement: board.Queens(2, []int{1}), Small: true})
	figure, _ := diagram.Decode(data)
	text, _ := diagram.Text(figure, nil)
	fmt.Print(text)
	// Output:
	// . .
	// Q .
}
