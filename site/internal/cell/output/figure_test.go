package output

import (
	"strings"
	"testing"

	"example.com/boardbook/solver/board"
	"example.com/boardbook/solver/diagram"
)

func TestAskingAFigure(t *testing.T) {
	queen := diagram.Board{Placement: board.Queens(4, []int{1}), Caption: diagram.NewLabel("a caption")}
	word := diagram.NewLabel("word")
	for name, c := range map[string]struct {
		figure           diagram.Figure
		chess, thumbnail bool
	}{
		"a board":          {queen, true, true},
		"a board to play":  {diagram.Play{Start: queen.Placement}, true, false},
		"flags":            {diagram.Flags{Values: []bool{true}}, false, false},
		"a table":          {diagram.Table{Header: []diagram.Label{word}}, false, false},
		"a chain of words": {diagram.Chain{Links: []diagram.Board{{Caption: word}}}, false, false},
		"a chain":          {diagram.Chain{Links: []diagram.Board{{Caption: word}, queen}}, true, false},
		"a tree of words":  {diagram.Tree{Root: diagram.Node{Text: word}}, false, true},
		"a tree":           {diagram.Tree{Root: diagram.Node{Children: []diagram.Node{{Board: queen.Placement}}}}, true, true},
		"a grid of words":  {diagram.Grid{Rows: [][]diagram.Cell{{{Text: word}}}}, false, true},
		"a grid":           {diagram.Grid{Rows: [][]diagram.Cell{{{}}, {{Piece: board.Bishop}}}}, true, true},
	} {
		data, err := diagram.Encode(c.figure)
		if err != nil {
			t.Fatal(name, err)
		}
		record := Record{Kind: KindFigure, Data: data}
		result := Result{Records: []Record{{Kind: KindText, Text: "#dg-queen"}, record}}
		if result.HasChess() != c.chess {
			t.Errorf("%s: HasChess should be %v", name, c.chess)
		}
		svg := Thumbnail(record, nil)
		if strings.HasPrefix(svg, "<svg") != c.thumbnail || strings.Contains(svg, "a caption") {
			t.Errorf("%s: the thumbnail is %q", name, svg)
		}
	}
}
