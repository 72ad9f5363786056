// The state of one game: which move is next, what has been counted, and where it pauses.
import { lastStep, type Recording } from "../recording";
import type { Move } from "./moves";

/** A search without solutions pauses after so many moves, so that its game has an end too. */
const stretch = 20;

export class Round {
  played = 0;
  mistakes = 0;
  shown = 0;
  /** Whether the reader has been wrong about the next move. */
  erred = false;
  /** Whether the game waits to be told to go on, or is over. */
  paused = false;

  constructor(
    private readonly r: Recording,
    private readonly moves: Move[],
  ) {}

  get last(): Move | undefined {
    return this.moves[this.played - 1];
  }

  get next(): Move | undefined {
    return this.moves[this.played];
  }

  /** The number of the solution that the last move reached, or 0. */
  get solution(): number {
    const { last, next } = this;
    const until = next?.step ?? lastStep(this.r) + 1;
    return last ? this.r.tree.solutions.findIndex((at) => last.step <= at && at < until) + 1 : 0;
  }

  /** The step that the other panels show. It is always before the next move's. */
  get step(): number {
    const { last, next, r } = this;
    if (!last) return Math.max(0, r.tree.boards.findIndex(Boolean));
    return r.tree.solutions[this.solution - 1] ?? (next ? Math.min(last.step, next.step - 1) : lastStep(r));
  }

  err(): void {
    this.mistakes++;
    this.erred = true;
  }

  advance(shown: boolean): void {
    this.played++;
    if (shown) this.shown++;
    this.erred = false;
    const endless = this.r.tree.solutions.length === 0;
    this.paused = !this.next || this.solution > 0 || (endless && this.played % stretch === 0);
  }
}
