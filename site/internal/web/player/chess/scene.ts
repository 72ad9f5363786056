// The chess board as a scene.

import { draw, list, side } from "../../boards/draw";
import { attackers, type Board, first, type Square, squares, unsafe } from "../../boards/rules";
import type { Piece } from "../../generated/board";
import type { Drawing } from "../../generated/recording";
import { t } from "../../shared";
import { boxIn, holds, type Scene } from "../choices";

const inSentence = (all: readonly Square[]): string => all.map((square) => list([square])).join(", ");

export function chessScene(picture: SVGSVGElement, { n, piece, blocked = [], peaceful }: Drawing): Scene {
  const board: Board = { n, piece: piece as Piece, blocked, peaceful };
  const offset = (line: number): number => (line - first(board)) * side;

  return {
    picture,
    kind: piece,
    places: () =>
      squares(board)
        .filter((square) => !holds(blocked, square))
        .map((square) => ({
          name: t("boards.square", ...square),
          box: boxIn(picture, offset(square[1]), offset(square[0]), side, side),
          options: [{ choice: square, name: "" }],
        })),
    draw({ chosen, placed = [], removed = [], trying, refused, good, clashes }): void {
      const bad = refused ? [refused] : [];
      const focus = trying ? [trying] : [];
      // A refused piece joins the others, so that the lines between them show why.
      draw(picture, { pieces: [...chosen, ...bad], pairs: clashes, bad, focus, good }, board);
      const drawn = picture.querySelector(".dg-pieces") as SVGElement;
      for (const [i, shape] of [...drawn.children].entries()) {
        const square = chosen[i];
        if (!square) shape.classList.add("player-ghost");
        else if (holds(placed, square)) shape.classList.add("player-placed");
      }
      drawn.append(
        ...ghosts(picture, board, focus, "player-ghost"),
        ...ghosts(picture, board, removed, "player-removed"),
      );
      const words =
        chosen.length > 0 ? t(`figure.board.${piece}`, n, list(chosen)) : t("figure.board.empty", n);
      picture.ariaLabel =
        blocked.length > 0 ? `${words} ${t("figure.board.blocked")}: ${list(blocked)}.` : words;
    },
    name: list,
    brief: (square) => (piece === "queen" ? String(square[0]) : square.join(",")),
    clash(chosen, square): string {
      if (holds(blocked, square)) return t("player.clash.blocked");
      const others = attackers(board, chosen, square);
      const broken = unsafe(board, [...chosen, square]);
      if (holds(broken, square)) return t("player.clash.attacked", inSentence(others));
      const crowded = others.filter((other) => holds(broken, other));
      return crowded.length > 0 ? t("player.clash.crowded", inSentence(crowded)) : "";
    },
    broken: (chosen) => unsafe(board, chosen).length > 0,
  };
}

/** Draws pieces on a copy of a board, and returns them. */
function ghosts(picture: SVGElement, board: Board, pieces: readonly Square[], style: string): Element[] {
  if (pieces.length === 0) return [];
  const copy = picture.cloneNode(true) as SVGElement;
  draw(copy, { pieces }, board);
  const drawn = [...copy.querySelectorAll(".dg-pieces > *")];
  for (const piece of drawn) piece.classList.add(style);
  return drawn;
}
