// The moves of a recorded search: each choice that it makes, and each that it takes back.
import { type Choice, holds } from "../choices";
import { type Recording, value } from "../recording";

export interface Move {
  /** The step at which the board shows it. A step may hold several moves. */
  step: number;
  back: boolean;
  /** One is taken back at a time. Those that the code makes in one step are one move. */
  choices: Choice[];
  /** The position before it, oldest choice first. */
  before: Choice[];
  after: Choice[];
  /** That position's node of the tree, or -1 if the code never stood there. */
  node: number;
}

export function movesOf(r: Recording): Move[] {
  const { boards, current, nodes } = r.tree;
  const moves: Move[] = [];
  let chosen: Choice[] | undefined;
  for (const [step, id] of boards.entries()) {
    if (id === 0 || id === boards[step - 1]) continue;
    const now = value(r, id).squares ?? [];
    chosen ??= now; // whatever the first board holds is given
    let node = current[step - 1] ?? 0;
    let size = chosen.length; // of the node's position
    const make = (before: Choice[], back: boolean, choices: Choice[]): Choice[] => {
      for (; size > before.length && node > 0; node = nodes[node]?.parent ?? 0) {
        size -= nodes[node]?.squares?.length ?? 0;
      }
      const after = back ? before.filter((choice) => !holds(choices, choice)) : [...before, ...choices];
      moves.push({ step, back, choices, before, after, node: size === before.length ? node : -1 });
      return after;
    };
    // A search that jumps to another branch goes back to the fork, as its tree shows.
    while (chosen.some((choice) => !holds(now, choice))) chosen = make(chosen, true, chosen.slice(-1));
    const kept: Choice[] = chosen;
    const added = now.filter((choice) => !holds(kept, choice));
    if (added.length > 0) chosen = make(kept, false, added);
  }
  return moves;
}

/** Returns the recording as it stood at a step, so that its tree keeps no room for what is to come. */
export function upTo(r: Recording, step: number): Recording {
  const past = (at: number): boolean => at <= step;
  const nodes = r.tree.nodes
    .filter((node) => past(node.born))
    .map((node) => (past(node.settled ?? 0) ? node : { ...node, refused: false }));
  return { ...r, tree: { ...r.tree, nodes, solutions: r.tree.solutions.filter(past) } };
}
