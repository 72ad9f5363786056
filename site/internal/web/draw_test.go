package web_test

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"github.com/evanw/esbuild/pkg/api"

	"example.com/boardbook/site/internal/browsertest"
	"example.com/boardbook/site/internal/browsertest/typescript"
	"example.com/boardbook/solver/board"
	"example.com/boardbook/solver/diagram"
)

//go:generate go test -run TestTypeScript -update-ts

func TestTypeScript(t *testing.T) {
	typescript.Check(t, "board", typescript.Names{"Piece": board.Queen})
}

// compareScript has boards/draw.ts redraw a board of package diagram's. It returns the shapes before and
// after, each with its classes and place, led by the order of the layers; and what boards/rules.ts makes of it.
const compareScript = `
import { boardOf, draw } from "./boards/draw";
import { attackers, squares, unsafe } from "./boards/rules";

function shapes(svg) {
  const layers = new Set(), all = new Set();
  for (const e of svg.querySelectorAll(".dg-over :not(g)")) {
    const classes = [...e.parentElement.classList, ...e.classList].filter((name) => name != "dg-over");
    layers.add(classes[0] ?? e.tagName);
    const places = e.getAttribute("d")?.split(/(?=M)/).map((d) => {
      e.setAttribute("d", d);
      const { x, y, width, height } = e.getBBox();
      const ends = [0, e.getTotalLength()].map((at) => e.getPointAtLength(at));
      return [x, y, width, height, ends.map((p) => [Math.round(p.x), Math.round(p.y)]).sort()];
    }) ?? [["href", "x", "y"].map((name) => e.getAttribute(name))];
    for (const place of places) all.add([e.tagName, classes, place, e.textContent].join(" "));
  }
  return [[...layers].join(" < "), ...[...all].sort()];
}

window.compare = ({ HTML, Scene, Numbered }) => {
  document.body.innerHTML = HTML;
  const svg = document.querySelector("svg[data-n]"), board = boardOf(svg), Go = shapes(svg);
  draw(svg, { ...Scene, text: Numbered ? ([row, col]) => col - row : undefined });
  return {
    Go, Script: shapes(svg), Unsafe: unsafe(board, Scene.pieces),
    Attackers: squares(board).map((square) => attackers(board, Scene.pieces, square).length),
  };
};`

// A scene is one board, as package diagram and as draw.ts are told of it.
type scene struct {
	board    diagram.Board
	HTML     string
	Scene    map[string]any
	Numbered bool
}

func pairsOf(squares []board.Square) [][2]int {
	pairs := [][2]int{}
	for _, s := range squares {
		pairs = append(pairs, [2]int{s.Row, s.Col})
	}
	return pairs
}

func randomScene(random *rand.Rand) scene {
	p := board.Placement{N: 1 + random.IntN(8), Piece: []board.Piece{board.Queen, board.Bishop}[random.IntN(2)]}
	all := slices.Collect(p.All())
	some := func(most int) []board.Square {
		random.Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
		return slices.Clone(all[:random.IntN(min(most, len(all))+1)])
	}
	p.Squares = some(8)
	b := diagram.Board{Placement: p, Pairs: random.IntN(2) == 0}
	s := scene{Scene: map[string]any{"pieces": pairsOf(p.Squares), "pairs": b.Pairs}}
	note := func(mark diagram.Mark, squares []board.Square) {
		s.Scene[string(mark)] = pairsOf(squares)
		for _, square := range squares {
			b.Notes = append(b.Notes, diagram.Note{Square: square, Mark: mark})
		}
	}
	note(diagram.Focus, some(2))
	if through := some(1); len(through) > 0 {
		b.Rising, b.Falling, s.Scene["diagonals"] = through, through, pairsOf(through)[0]
	}
	// As on the pages, a numbered board has no other marks, and no square is both good and bad.
	if s.Numbered = random.IntN(4) == 0 && len(p.Squares) < len(all); s.Numbered {
		for _, square := range all {
			if !slices.Contains(p.Squares, square) {
				b.Notes = append(b.Notes, diagram.Note{Square: square, Text: strconv.Itoa(square.Col - square.Row)})
			}
		}
	} else {
		// Only pieces attack: a script leaves an empty square that the reader points at untinted.
		b.Attacks = p.Squares[:random.IntN(min(2, len(p.Squares))+1)]
		s.Scene["attacks"] = pairsOf(b.Attacks)
		marked := slices.DeleteFunc(some(4), func(s board.Square) bool { return slices.Contains(p.Unsafe(), s) })
		note(diagram.Good, marked[:len(marked)/2])
		note(diagram.Bad, marked[len(marked)/2:])
	}
	s.board = b
	return s
}

func TestScriptsDrawAndJudgeBoardsAsGoDoes(t *testing.T) {
	tab := browsertest.New(t)
	built := api.Build(api.BuildOptions{Stdin: &api.StdinOptions{Contents: compareScript, ResolveDir: "."}, Bundle: true})
	if len(built.Errors) > 0 {
		t.Fatal(built.Errors)
	}
	tab.Exec(string(built.OutputFiles[0].Contents))

	random := rand.New(rand.NewPCG(7, 8))
	scenes := make([]scene, 150)
	for i := range scenes {
		s := randomScene(random)
		var err error
		if s.HTML, err = diagram.HTML(s.board, func(key string) string { return key }); err != nil {
			t.Fatal(err)
		}
		scenes[i] = s
	}
	type report struct {
		Go, Script []string
		Unsafe     [][2]int
		Attackers  []int
	}
	reports := browsertest.Eval[[]report](tab, toJS(t, scenes)+".map(compare)")
	for i, s := range scenes {
		got, p := reports[i], s.board.Placement
		if len(got.Go) <= len(p.Squares) || !slices.Equal(got.Go, got.Script) {
			t.Fatalf("%+v:\nGo draws         %q\nthe script draws %q", s.board, got.Go, got.Script)
		}
		var attackers []int
		for square := range p.All() {
			attackers = append(attackers, len(p.Attackers(square)))
		}
		if unsafe := pairsOf(p.Unsafe()); !slices.Equal(got.Unsafe, unsafe) || !slices.Equal(got.Attackers, attackers) {
			t.Fatalf("%+v:\nGo finds         %v unsafe, attackers %v\nthe script finds %v unsafe, attackers %v",
				p, unsafe, attackers, got.Unsafe, got.Attackers)
		}
	}
}
