// Draws on a board that package diagram rendered, with that package's shapes and classes.
// A test holds the two together.

import { attacks, type Board, first, holds, type Square, same, squares, unsafe } from "./rules";

/** What lies on a board. */
export interface Scene {
  pieces: readonly Square[];
  /** Join the pieces that attack each other, and flag those that break the rule. */
  pairs?: boolean;
  /** Draw the lines of attack from these squares. */
  attacks?: readonly Square[];
  focus?: readonly Square[];
  good?: readonly Square[];
  bad?: readonly Square[];
  /** Highlight both diagonals through this square. */
  diagonals?: Square;
  /** What to write on each square that has no piece. */
  text?: (square: Square) => number;
}

export const side = 40;

/** Reads the size and the piece of a rendered board. Small boards do not carry them. */
export function boardOf(svg: SVGElement): Board {
  return { n: Number(svg.dataset.n), piece: svg.dataset.piece === "bishop" ? "bishop" : "queen" };
}

/** Writes a negative number with a true minus sign. */
export function signed(value: number): string {
  return String(value).replace("-", "−");
}

/** Names squares as the book does. */
export function list(all: readonly Square[]): string {
  return all.map(([row, col]) => `(${row},${col})`).join(" ");
}

/** Reports whether a square lies on the way from one to another. */
function between(from: Square, [row, col]: Square, to: Square): boolean {
  const [down, right, further, across] = [row - from[0], col - from[1], to[0] - row, to[1] - col];
  return down * across === right * further && down * further + right * across > 0;
}

/** Replaces whatever lies on a board. Its text alternative is left to the caller. */
export function draw(svg: SVGElement, scene: Scene, board: Board = boardOf(svg)): void {
  const { pieces, focus = [], good = [], diagonals, text } = scene;
  const flagged = scene.pairs ? unsafe(board, pieces) : [];
  const bad = [...flagged, ...(scene.bad ?? [])];

  const x = (square: Square): number => (Number(square[1]) - first(board)) * side;
  const y = (square: Square): number => (Number(square[0]) - first(board)) * side;
  const centre = (square: Square): string => `${x(square) + side / 2} ${y(square) + side / 2}`;
  const join = (from: Square, to: Square): string => `M${centre(from)}L${centre(to)}`;
  const box = (square: Square, inset = 0): string => {
    const size = side - 2 * inset;
    return `M${x(square) + inset} ${y(square) + inset}h${size}v${size}h${-size}z`;
  };
  const path = (classes: string, parts: string[]): string =>
    parts.length > 0 ? `<path class="${classes}" d="${parts.join("")}"/>` : "";
  const tint = (mark: string, all: readonly Square[]): string =>
    path(
      `dg-tint dg-${mark}`,
      all.map((square) => box(square)),
    );
  const use = (shape: string, square: Square, dx = 0, dy = 0): string =>
    `<use href="#dg-${shape}" x="${x(square) + dx}" y="${y(square) + dy}"/>`;
  const sign = (mark: string, square: Square): string =>
    holds(pieces, square) ? use(`${mark}-badge`, square, side - 8, 8) : use(mark, square);
  /** The line through a square on which a step to the right is that many rows down, or the column. */
  const line = (through: Square, slope: number | null): string => {
    const on = squares(board).filter(([row, col]) =>
      slope === null ? col === through[1] : row - through[0] === slope * (col - through[1]),
    );
    return join(on[0] ?? through, on.at(-1) ?? through);
  };

  let markup = tint("focus", focus) + tint("good", good) + tint("bad", bad);
  if (diagonals) {
    for (const [name, slope] of [
      ["rising", -1],
      ["falling", 1],
    ] as const) {
      markup += path(`dg-band dg-${name}`, [line(diagonals, slope)]);
      if (!text) markup += path(`dg-ray dg-${name}`, [line(diagonals, slope)]);
    }
  }
  if (scene.attacks?.length) {
    const from = scene.attacks;
    const slopes = board.piece === "queen" ? [-1, 1, 0, null] : [-1, 1];
    // A corner's short diagonal leads nowhere.
    const rays = from.flatMap((square) =>
      slopes.map((slope) => line(square, slope)).filter((ray) => ray !== join(square, square)),
    );
    const taken = [...pieces, ...good, ...bad];
    const reached = squares(board).filter(
      (to) => !holds(taken, to) && from.some((square) => attacks(board, square, to)),
    );
    const dots = reached.map((square) => join(square, square));
    markup += tint("bad", reached) + path("dg-ray dg-bad", rays) + path("dg-dots dg-bad", dots);
  }
  if (scene.pairs) {
    pieces.forEach((a, i) => {
      for (const b of pieces.slice(0, i).filter((other) => attacks(board, a, other))) {
        if (pieces.some((other) => between(a, other, b))) continue;
        const broken = flagged.some((square) => same(square, a) || same(square, b));
        markup += path(`dg-pair dg-${broken ? "bad" : "good"}`, [join(a, b)]);
      }
    });
  }
  markup += path(
    "dg-frame dg-focus",
    focus.map((square) => box(square, 2)),
  );
  markup += `<g class="dg-pieces">${pieces.map((square) => use(board.piece, square)).join("")}</g>`;
  for (const square of text ? squares(board) : []) {
    if (!text || holds(pieces, square)) continue;
    markup += `<text class="dg-text" x="${x(square) + side / 2}" y="${y(square) + 25.5}">${signed(text(square))}</text>`;
  }
  for (const square of good) markup += sign("good", square);
  for (const square of bad) markup += sign("bad", square);

  const over = svg.querySelector(".dg-over");
  if (over) over.innerHTML = markup; // only numbers and our own names go into it
}
