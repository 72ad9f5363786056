package show_test

import (
	"example.com/boardbook/solver/board"
	"example.com/boardbook/solver/show"
)

func ExampleBoard() {
	show.Board(board.Queens(4, []int{1}), show.Attacks(), show.Caption("{0} queen", 1))
	// Output:
	// 1 queen
	//   0 1 2 3
	// 0 * * . .
	// 1 Q * * *
	// 2 * * . .
	// 3 * . * .
}

func ExamplePairs() {
	show.Board(board.Bishops(3, []board.Square{{Row: 1, Col: 2}, {Row: 2, Col: 1}, {Row: 2, Col: 3}}), show.Pairs())
	// Output:
	//    1  2  3
	// 1  . Bx  .
	// 2  B  .  B
	// 3  .  .  .
}

func ExampleFalling() {
	show.Board(board.Queens(3, nil), show.Falling())
	// Output:
	//   | 0 1 2
	// --+------
	// 0 | 2 3 4
	// 1 | 1 2 3
	// 2 | 0 1 2
}

func ExampleNumbers() {
	show.Board(board.Queens(3, nil), show.Numbers(func(row, col int) int { return col - row }))
	// Output:
	//   |  0  1  2
	// --+---------
	// 0 |  0  1  2
	// 1 | -1  0  1
	// 2 | -2 -1  0
}

func ExampleOneColor() {
	corner := board.Square{Row: 1, Col: 1}
	show.Board(board.Bishops(3, []board.Square{corner}), show.OneColor(corner))
	// Output:
	//   1 2 3
	// 1 B   .
	// 2   .
	// 3 .   .
}

func ExampleGallery() {
	show.Gallery([]board.Placement{
		board.Queens(4, []int{1, 3, 0, 2}),
		board.Queens(4, []int{2, 0, 3, 1}),
	}, show.Numbered())
	// Output:
	// 1         2
	// . . Q .   . Q . .
	// Q . . .   . . . Q
	// . . . Q   Q . . .
	// . Q . .   . . Q .
}

func ExampleFamilies() {
	show.Families([]board.Placement{
		board.Queens(4, []int{1, 3, 0, 2}),
		board.Queens(4, []int{2, 0, 3, 1}),
	})
	// Output:
	// Family A ×2
	// . . Q .
	// Q . . .
	// . . . Q
	// . Q . .
}

func ExampleTree() {
	var tree show.Node
	tree.At([]int{0, 0}).Cut()
	tree.At([]int{0, 2}).More()
	tree.At([]int{1, 3}).Found()
	show.Tree(tree)
	// Output:
	// start
	// ├─ 0
	// │  ├─ 0 [cut]
	// │  └─ 2
	// │     └─ …
	// └─ 1
	//    └─ 3 [solution]
}

func ExampleBoards() {
	var tree show.Node
	tree.At([]int{1, 3, 0, 2})
	show.Tree(tree, show.Boards(4), show.Depth(2))
	// Output:
	// start
	// └─ (1,0)
	//    └─ (1,0) (3,1)
	//       └─ …
}

func ExampleNode_Add() {
	var tree show.Node
	tree.Text("sum to {0}", 1000)
	tree.Add("take").Add("too much").Cut()
	tree.Add("skip").Focus()
	show.Tree(tree)
	// Output:
	// sum to 1,000
	// ├─ take
	// │  └─ too much [cut]
	// └─ skip [here]
}

func ExampleFlags() {
	show.Flags("flag", []bool{true, false, true, false}, show.Changed(2))
	// Output:
	//              0 1 2 3
	// flag         T F T F
	//                  ^
}

func ExampleBits() {
	show.Bits("free", ^1, 4)
	// Output:
	//              3 2 1 0
	// free         1 1 1 0
}

func ExampleChain() {
	var list show.List
	list.Add(board.Bishops(2, []board.Square{{Row: 1, Col: 1}}), show.Open(board.Square{Row: 2, Col: 1}), show.Caption("next"))
	list.AddText("give up")
	show.Chain(list)
	// Output:
	// next -> give up
	// B .
	// + .
}

func ExampleTable() {
	show.Table([]string{"방법", "calls", "ratio"}, [][]any{
		{"every order", 3949926, 427.25},
		{"뒤의 칸만", 9245, nil},
		{"half", 4622, float32(0.49995)},
	})
	// Output:
	// 방법             calls  ratio
	// -----------  ---------  -----
	// every order  3,949,926    427
	// 뒤의 칸만        9,245
	// half             4,622    0.5
}

func ExampleBars() {
	show.Bars([]string{"n", "calls"}, [][]any{{4, 10}, {5, 1000}}, show.Log())
	// Output:
	// n  calls  logarithmic scale
	// 4     10  ##########
	// 5  1,000  ##############################
}

func ExampleGraph() {
	show.Graph(board.Bishops(3, []board.Square{{Row: 1, Col: 2}, {Row: 2, Col: 3}}))
	// Output:
	// /  3 --(1,2)-- \ -1
	// /  5 --(2,3)-- \ -1
}

func ExampleGrid() {
	show.Grid([][]any{{board.Bishop}, {"", 7}}, show.RowNames("a", "b"), show.ColNames(1, 2))
	// Output:
	//   1 2
	// a B
	// b . 7
}
