// What package trace renders, and ways to read it. The Go types document each field.

import type { Recording, Value, Watch } from "../generated/recording";
import { type Choice, holds } from "./choices";
import { sharedScene } from "./scene";

export * from "../generated/recording";

/** One part of the player. It takes the same room at every step, so that nothing jumps. */
export interface Panel {
  element: HTMLElement;
  show(step: number): void;
}

const none: Value = { shape: "" };

export function value(r: Recording, id: number | undefined): Value {
  return r.values[id ?? 0] ?? none;
}

export function lastStep(r: Recording): number {
  return r.steps.line.length - 1;
}

export function hasBoard(r: Recording): boolean {
  return r.tree.boards.length > 0;
}

/** Reports whether the run is a search, as opposed to just any code. */
export function searches(r: Recording): boolean {
  return r.hasFound || hasBoard(r);
}

/** The number that its cell gives a line of the listings, or 0. */
export function lineNumber(r: Recording, line: number | undefined): number {
  return r.listings.flatMap((listing) => listing.numbers)[(line ?? 0) - 1] ?? 0;
}

/** Writes a call. An argument that is a func has no text, and goes by its name alone. */
export function callText(r: Recording, id: number | undefined, named = true): string {
  const frame = r.frames[id ?? 0];
  const { name = "", params = [] } = r.funcs[frame?.func ?? 0] ?? {};
  const args = params.map((param, i) => {
    const { text } = value(r, frame?.args?.[i]);
    return text !== undefined && named ? `${param}=${text}` : (text ?? param);
  });
  return `${name}(${args.join(", ")})`;
}

/** The entries of a list or of a strip of flags, as Go writes them. */
export function entries(r: Recording, v: Value): string[] {
  if (v.shape === "flags") return [...(v.text ?? "")].map((flag) => String(flag === "1"));
  return v.shape === "list" ? (v.items ?? []).map((id) => value(r, id).text ?? "") : [];
}

/** The indexes at which a watched list or strip of flags has just changed. */
export function changedEntries(r: Recording, watch: Watch, step: number): number[] {
  const [old, now] = [value(r, watch.values[step - 1]), value(r, watch.values[step])];
  if (old === now || old.shape !== now.shape) return [];
  const before = entries(r, old);
  return entries(r, now).flatMap((entry, i) => (entry === before[i] ? [] : [i]));
}

/** What a step does on the board. */
export interface Move {
  board: Value;
  placed: Choice[];
  removed: Choice[];
  trying?: Choice;
  refused?: Choice;
  solved: boolean;
  /** The code takes the board for a solution, although it breaks the puzzle's rule. */
  mistaken: boolean;
}

export function moveAt(r: Recording, step: number): Move {
  const { nodes, boards, current, solutions } = r.tree;
  const board = value(r, boards[step]);
  const [before, now] = [value(r, boards[step - 1]).squares ?? [], board.squares ?? []];
  const minus = (a: Choice[], b: Choice[]): Choice[] => a.filter((square) => !holds(b, square));
  const solved = solutions.some((at) => at <= step && current[at] === current[step]);
  const move: Move = {
    board,
    placed: minus(now, before),
    removed: minus(before, now),
    solved,
    mistaken: solved && sharedScene(r, board).broken(now),
  };
  // Only the newest node can be on trial.
  const trial = nodes.findLast((node) => node.born <= step);
  const settled = trial?.settled ?? 0;
  if (step < settled) move.trying = trial?.squares?.[0];
  else if (step === settled && trial?.refused) move.refused = trial.squares?.[0];
  return move;
}
