// The two puzzles' rules, as in the solver's package board. A test holds the two together.

import type { Piece } from "../generated/board";

/** Row and column, in the numbering of the piece's puzzle. */
export type Square = readonly [row: number, col: number];

/** An empty board. */
export interface Board {
  n: number;
  piece: Piece;
  /** No piece may stand on these. */
  blocked?: readonly Square[];
  /** No piece may be attacked at all. */
  peaceful?: boolean;
}

/** Returns the number of the first row and column. */
export function first({ piece }: Board): number {
  return piece === "bishop" ? 1 : 0;
}

/** Returns every square, row by row. */
export function squares(board: Board): Square[] {
  const start = first(board);
  return Array.from(
    { length: board.n ** 2 },
    (_, i): Square => [start + Math.floor(i / board.n), start + (i % board.n)],
  );
}

export function same(a: Square, b: Square): boolean {
  return a[0] === b[0] && a[1] === b[1];
}

export function holds(list: readonly Square[], square: Square): boolean {
  return list.some((other) => same(other, square));
}

/** Reports whether a piece on one square attacks another. Pieces in between do not block it. */
export function attacks({ piece }: Board, from: Square, to: Square): boolean {
  const rows = Math.abs(from[0] - to[0]);
  const cols = Math.abs(from[1] - to[1]);
  return rows + cols > 0 && (rows === cols || (piece === "queen" && rows * cols === 0));
}

export function attackers(board: Board, pieces: readonly Square[], square: Square): Square[] {
  return pieces.filter((from) => attacks(board, from, square));
}

/** Returns the pieces on blocked squares, and those with too many attackers: a bishop may have one. */
export function unsafe(board: Board, pieces: readonly Square[]): Square[] {
  const tolerated = board.piece === "bishop" && !board.peaceful ? 1 : 0;
  return pieces.filter(
    (square) => attackers(board, pieces, square).length > tolerated || holds(board.blocked ?? [], square),
  );
}

/** Returns the empty squares on which a further piece would be unsafe, or make another so. */
export function ruledOut(board: Board, pieces: readonly Square[]): Square[] {
  return squares(board).filter((square) => {
    if (holds(pieces, square)) return false;
    const others = attackers(board, pieces, square);
    if (board.piece === "queen" || others.length > 1) return others.length > 0;
    return others.some((other) => attackers(board, pieces, other).length > 0);
  });
}
