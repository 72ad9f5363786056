// Judges a guess against the text of a computed value. docs/questions.md gives the rules.

const number = /^-?\d+(?:\.\d+)?$/;
const grouped = /(?<![\d.])\d{1,3}(?:,\d{3})+(?!\d)/g;

/** Returns a value's words, numbers and signs. All brackets are alike, and only numbers have spaces between them. */
function spelling(text: string): string {
  const plain = text
    .normalize("NFKC")
    .toLowerCase()
    .replaceAll("−", "-")
    .replace(/(?<=[\p{L}\d)\]}])\.\s*$/u, "")
    .replace(/[[{]/g, "(")
    .replace(/[\]}]/g, ")");
  return (plain.match(/\d+(?:\.\d+)?|[^\s,;"'`“”‘’]/gu) ?? [])
    .map((word) => (/\d\.\d/.test(word) ? word.replace(/\.?0+$/, "") : word))
    .join(" ")
    .replace(/(?<!\d) | (?!\d)/g, "");
}

/** Returns the spellings of a text, in which 1,200 may be one number or two. */
function readings(text: string): string[] {
  return [text, text.replace(grouped, (digits) => digits.replaceAll(",", ""))].map(spelling);
}

const unbracketed = (text: string): string => text.replace(/[()]/g, "");

/** Says what sort of value an answer is, if a guess of another sort can only be a slip. */
export function sortOf(answer: string): "number" | "boolean" | null {
  if (answer === "true" || answer === "false") return "boolean";
  return number.test(answer.replace(grouped, "0")) ? "number" : null;
}

/** Returns true or false, or null if the guess is not of the answer's sort. */
export function agrees(guess: string, answer: string): boolean | null {
  const sort = sortOf(answer);
  if (sort) {
    // Digits may be grouped in any language's way: 14,200, 14 200 or, in a whole number, 14.200.
    const gap = answer.includes(",") ? /(?<=\d)[\s,.'’_](?=\d{3}(?!\d))/g : /(?<=\d)[\s,'’_](?=\d{3}(?!\d))/g;
    const value = unbracketed(spelling(guess.normalize("NFKC").replace(gap, "")));
    return sortOf(value) === sort ? value === spelling(answer.replaceAll(",", "")) : null;
  }
  // Brackets count if they give the value its shape, as in a list of lists. A list's outer pair never does.
  const list = /^\[.*\]$/s.test(answer);
  const shaped = /[()]/.test(list ? spelling(answer).slice(1, -1) : spelling(answer));
  const forms = (reading: string): string[] =>
    shaped ? [reading, ...(list ? [`(${reading})`] : [])] : [unbracketed(reading)];
  const right = readings(answer).map((reading) => (shaped ? reading : unbracketed(reading)));
  return readings(guess).some((reading) => forms(reading).some((form) => right.includes(form)));
}
