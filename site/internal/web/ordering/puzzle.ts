// Makes a puzzle of a model solution: which of its pieces are loose, and which are worth showing.
import { levels, type Piece, piecesOf } from "./pieces";

export interface Puzzle {
  /** The solution, in its order. */
  model: Piece[];
  /** The places whose pieces are shuffled, in order. */
  loose: number[];
  /** By place. What the reader has seen in the starter, and need not touch, is left out. */
  shown: boolean[];
}

const fewest = 4; // different loose pieces, if the function has as many
const most = 10;

/** Returns the places of the model's pieces that the starter has too, in the same order. */
function inherited(model: Piece[], starter: Piece[]): Set<number> {
  let row: number[][] = []; // by the starter's piece: the longest common subsequence up to it
  for (const [place, { text, level }] of model.entries()) {
    const above = row;
    row = [];
    for (const [j, other] of starter.entries()) {
      const [up = [], left = []] = [above[j], row[j - 1]];
      const same = other.text === text && other.level === level;
      row.push(same ? [...(above[j - 1] ?? []), place] : up.length >= left.length ? up : left);
    }
  }
  return new Set(row.at(-1));
}

/** Returns null if the solution is too short to have two orders. */
export function puzzleOf(solution: string, starter: string): Puzzle | null {
  const model = piecesOf(solution);
  const places = [...model.keys()];
  const depth = levels(model);
  const bare = (place: number): string => model[place]?.bare ?? "";
  const variety = (some: number[]): number => new Set(some.map((place) => model[place]?.text)).size;
  // By place, where its declaration or top-level statement begins.
  const head = places.map(
    (place) => places.findLast((p) => p <= place && !depth[p] && !/^[})]/.test(bare(p))) ?? 0,
  );
  const within = (keyword: RegExp, place: number): boolean => keyword.test(bare(head[place] ?? 0));

  // A check calls functions, and cannot see a cell's statements. Comments stay, as signposts.
  const code = places.filter((place) => bare(place) && !within(/^(import|package)\b/, place));
  const inFunctions = code.filter((place) => within(/^func\b/, place));
  const eligible = inFunctions.length > 0 ? inFunctions : code;
  const bodies = eligible.filter((place) => depth[place] || inFunctions.length === 0);
  const given = inherited(model, piecesOf(starter));
  let loose = bodies.filter((place) => !given.has(place));
  if (loose.length === 0) loose = bodies;

  // A small repair takes its neighbours along, for there is nothing to order in one line.
  const changed = [...loose];
  const distance = (place: number): number =>
    Math.min(
      ...changed.map((p) => (head[p] === head[place] ? Math.abs(p - place) : Number.POSITIVE_INFINITY)),
    );
  const near = bodies.filter((place) => !loose.includes(place) && Number.isFinite(distance(place)));
  for (const place of near.sort((a, b) => distance(a) - distance(b))) {
    if (variety(loose) < fewest && bare(place) !== "}") loose = [...loose, place];
  }
  if (variety(loose) < 2)
    loose = eligible.filter((place) => changed.length === 0 || Number.isFinite(distance(place)));

  // A long solution gives away its closing braces, and then pieces at even distances.
  loose.sort((a, b) => a - b);
  if (loose.length > most) loose = loose.filter((place) => bare(place) !== "}");
  const share = most / loose.length;
  loose = loose.filter((_, i) => Math.floor((i + 1) * share) > Math.floor(i * share));
  if (variety(loose) < 2) return null;

  const news = places.filter((place) => !given.has(place) && within(/^(const|func|type|var)\b/, place));
  const wanted = new Set([...loose, ...news].map((place) => head[place]));
  return { model, loose, shown: head.map((place) => wanted.has(place)) };
}

/** Returns the loose places that hold what the model has there. */
export function agreeing({ model, loose }: Puzzle, order: Piece[]): number[] {
  return loose.filter((place) => order[place]?.text === model[place]?.text);
}

/** Returns the model with these pieces in its loose places. */
export function filled({ model, loose }: Puzzle, pieces: Piece[]): Piece[] {
  return model.map((piece, place) => pieces[loose.indexOf(place)] ?? piece);
}

/** Returns the one of several shuffles that agrees least with the model. It is never the model's order. */
export function shuffled(puzzle: Puzzle): Piece[] {
  const pieces = puzzle.model.filter((_, place) => puzzle.loose.includes(place));
  let best = filled(puzzle, [...pieces.slice(1), ...pieces.slice(0, 1)]); // differs, as the pieces are not all alike
  for (let round = 0; round < 50; round++) {
    const dealt: Piece[] = [];
    for (const piece of pieces) dealt.splice(Math.floor(Math.random() * (dealt.length + 1)), 0, piece);
    const order = filled(puzzle, dealt);
    if (agreeing(puzzle, order).length <= agreeing(puzzle, best).length) best = order;
  }
  return best;
}
