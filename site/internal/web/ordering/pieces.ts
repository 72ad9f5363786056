// Cuts Go code into the pieces that a reader moves, and indents them in any order.

/** A line of code, with the lines that only continue it. */
export interface Piece {
  /** Without the first line's indentation. Pieces with the same text are interchangeable. */
  text: string;
  /** How far it is indented in its own code. */
  level: number;
  /** The text without comments, and with empty strings. */
  bare: string;
}

const literals = /\/\/.*|\/\*[\s\S]*?\*\/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`[^`]*`/g;
/** Ends each line of bare code that ends within a string or a comment. */
const within = "\\";

function continues(line: string, next: string): boolean {
  if (line.endsWith(within)) return true;
  if (/^(import|const|type|var) \($|(\+\+|--)$/.test(line)) return false;
  return /[-+*/%&|^<>=.,(]$/.test(line) && !next.startsWith("}");
}

export function piecesOf(code: string): Piece[] {
  const bare = code
    .replace(
      literals,
      (all) => (all.startsWith("/") ? "" : '""') + `${within}\n`.repeat(all.split("\n").length - 1),
    )
    .split("\n")
    .map((line) => line.trim());
  const pieces: Piece[] = [];
  for (const [i, line] of code.trimEnd().split("\n").entries()) {
    const [last, before = "", own = ""] = [pieces.at(-1), bare[i - 1], bare[i]];
    if (last && continues(before, own)) {
      last.text += `\n${line}`;
      last.bare += own;
    } else {
      pieces.push({ text: line.trimStart(), level: line.length - line.trimStart().length, bare: own });
    }
  }
  for (const piece of pieces.filter(movable)) {
    piece.text = piece.text.replace(new RegExp(`\n[\t ]{0,${piece.level}}`, "g"), "\n");
  }
  return pieces;
}

/** Reports whether a piece's later lines can be indented. Those of a raw string cannot. */
function movable({ bare }: Piece): boolean {
  return !bare.includes(within);
}

/** Returns how far gofmt would indent each piece in this order. */
export function levels(pieces: Piece[]): number[] {
  let depth = 0;
  return pieces.map(({ bare }) => {
    if (/^[})]|:$/.test(bare)) depth = Math.max(0, depth - 1);
    return /[{(:]$/.test(bare) ? depth++ : depth;
  });
}

export function codeOf(pieces: Piece[]): string {
  const all = levels(pieces);
  const indented = pieces.map((piece, i) => {
    const tabs = piece.text && "\t".repeat(all[i] ?? 0);
    return tabs + (movable(piece) ? piece.text.replaceAll("\n", `\n${tabs}`) : piece.text);
  });
  return indented.join("\n");
}
