/** Returns the words, numbers and signs of a value, without what only sets them apart. */
function words(text: string): string[] {
  const plain = text.normalize("NFKC").toLowerCase().replaceAll("−", "-").replace(/(?<=\S)\.\s*$/, "");
  const found = plain.match(/-?\d+(?:\.\d+)?|[\p{L}\p{M}]+|[^\s,;()[\]{}"'`“”‘’]/gu) ?? [];
  return found.map((word) => (/^-?\d+\.\d+$/.test(word) ? word.replace(/\.?0+$/, "") : word));
}

const grouped = /(?<![\d.])\d{1,3}(?:,\d{3})+(?!\d)/g;

/** Reports whether a guess says the same as the text of a computed value. */
export function agrees(guess: string, answer: string): boolean {
  // A whole number may be grouped in any language's way: 14,200, 14 200 or 14.200.
  if (/^-?\d{1,3}(?:,\d{3})+$/.test(answer)) {
    const joined = guess.normalize("NFKC").replace(/(?<=\d)[\s,.'’_](?=\d{3}(?!\d))/g, "");
    return words(joined).join(" ") === answer.replaceAll(",", "");
  }
  // Elsewhere 1,200 may be one number or two. Spaces count only between numbers.
  const readings = (text: string): string[] =>
    [text, text.replace(grouped, (number) => number.replaceAll(",", ""))].map((reading) =>
      words(reading)
        .join(" ")
        .replace(/(?<!\d) | (?!\d)/g, ""),
    );
  return readings(guess).some((reading) => readings(answer).includes(reading));
}
