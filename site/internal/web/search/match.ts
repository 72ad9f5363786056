// Finds and ranks sections. The index comes from site/internal/write/website/search.go.

import type { Lesson, Section } from "../generated/search";

export interface Hit {
  lesson: Lesson;
  section: Section;
  score: number;
}

/** One word of a query, or a quoted phrase. */
export interface Term {
  /** The word as typed. */
  exact: RegExp;
  /** The word as typed, or its stem. */
  loose: RegExp;
}

// The particles and endings that follow a Korean noun. Two may stack, as in 에서는. 으 is 으로 or 을, half typed.
const particle =
  "(?:에서|에게|께서|한테|으로서|으로써|으로|로서|로써|부터|까지|보다|처럼|만큼|마다|끼리|조차|밖에|이나|이랑|이란|이라|" +
  "이며|이고|이면|이다|입니다|[은는이가을를의에와과로도만나랑란들으])";
const withParticles = new RegExp(`^(.+?)${particle}{1,3}$`, "u");
const withOneParticle = new RegExp(`^(.{2,})${particle}$`, "u");

/** What may be written in more than one way: how a query has it, and a pattern for all its forms. The first applies. */
const spellings: [RegExp, string][] = [
  [/\s+/u, "\\s+"],
  [/(?<=\b(?:\d+|n)) ?[x×] ?(?=(?:\d+|n)\b)/u, " ?[x×] ?"], // 8x8, 8 × 8
  [/(?<=\d),?(?=(?:\d{3})+(?!\d))/u, ",?"], // 40320, 40,320
  [/(?<=[\p{L}\d])[-−](?=\p{L}{2}|[가-힣])/u, "(?: ?[-−] ?| )?"], // n-queens, n queens; 8-퀸, 8퀸
  [/(?<=^(?:n|\d+))(?=[a-z]{5})/u, "(?:(?<=\\b(?:n|\\d+))[-− ])?"], // nqueens, n-queens
  [/(?<=[a-z\d])(?=[가-힣])/u, "[-− ]?"], // n비숍, n-비숍
  [/(?<=\w)[-−](?=\w)/u, " ?[-−] ?"], // i-j+7, i − j + 7
  [/(?<=\w)\+(?=\w)/u, " ?\\+ ?"],
  [/(?<=\w)\*(?=\w)/u, " ?\\* ?"],
  [/[-−]/u, "[-−]"],
  [/['’]/u, "['’]"],
  [/(?<=[a-z]{3})ou?r/u, "ou?r"], // color, colour
  [/(?<=[a-z]{3}[iy])[sz](?=e|ing|ation)/u, "[sz]"], // memoize, memoise
  [/(?<=[a-z]{2}t)(?:er|re)(?=s?\b)/u, "(?:er|re)"], // center, centre
  [/(?<=\bgr)[ae](?=y)/u, "[ae]"],
];

// The last alternative is whatever has a meaning in a pattern.
const anySpelling = new RegExp(
  `${spellings.map(([form]) => `(${form.source})`).join("|")}|[\\\\^$.*+?()[\\]{}|/]`,
  "giu",
);

/** Returns a pattern for a text, however it is spelled. */
function literal(text: string): string {
  const pattern = text
    .replace(anySpelling, (found: string, ...groups: unknown[]): string => {
      return spellings.find((_, i) => groups[i] !== undefined)?.[1] ?? `\\${found}`;
    })
    .replace(/[가-힣]{4,}/g, (word) => [...word].join(" ?")); // 비트마스크 is also written 비트 마스크
  // A letter on its own is not the end of a word: n-queens must not find “ten queens”.
  return /^\w(?:[-−]\p{L}|[가-힣])/u.test(text) ? `\\b${pattern}` : pattern;
}

/** Returns patterns for a word without what may have been added to it. */
function stems(word: string): string[] {
  const found = [
    word.match(withOneParticle),
    word.match(withParticles),
    word.match(/^(.+?)[ㄱ-ㅣ]+$/u), // a syllable still being typed
    word.match(/^(\w{5,})(?:ies|y)$/), // symmetry, symmetries
    word.match(/^(\w{4,})(?:ing|ed|ion|ive)$/), // pruning, pruned; recursion, recursive
    word.match(/^(.*\w{3})s$/), // an English plural
    word.match(/^(.+)\(\)$/), // a call
  ];
  return found.flatMap((match) => {
    const stem = match?.[1];
    if (!stem) return [];
    // One syllable is part of too many words: 행은 should find 행을, but not 실행 or 행렬.
    return /^[가-힣]$/u.test(stem) ? `(?<![가-힣])${stem}(?=${particle}{0,3}(?![가-힣]))` : literal(stem);
  });
}

/** The words that make a question of a term. */
const asking =
  /^\s*what(?: is| are|['’]s)\s+(?:(?:an?|the)\s+)?(?=\S)|(?<=\S)\s+(?:무엇|뭐|뭔가|뭡니까|뭘까|무슨\s*뜻|뜻|어떻게\s*)\S*\s*$/giu;

/** Returns a word without the punctuation of a sentence around it. A rune, such as 'Q', keeps its quotes. */
function bare(word: string): string {
  return word
    .replace(/(?<=[\p{L}'’])[?!,.]+$/u, "")
    .replace(/^['‘`「『](?!.')(.+)['’`」』](?=[가-힣]*$)/u, "$1");
}

/** Splits a query into terms, all of which a section must hold. Words in quotation marks are one term. */
export function parse(query: string): Term[] {
  const asked = query.normalize("NFC").replace(asking, "");
  return [...asked.matchAll(/["“]([^"”]*)["”]?|(?<!\S)['‘]([^'’]*\s[^'’]*)['’](?!\S)|\S+/g)]
    .map(([word, double, single]) => (double ?? single)?.trim() ?? bare(word))
    .filter((word) => word !== "")
    .map((word) => ({
      exact: new RegExp(literal(word), "giu"),
      loose: new RegExp([literal(word), ...stems(word)].join("|"), "giu"),
    }));
}

function count(text: string, pattern: RegExp): number {
  return text.match(pattern)?.length ?? 0;
}

/** Returns 0 if the section lacks the term. Headings count most, and repeats less and less. */
function score(section: Section, term: Term): number {
  const weigh = (pattern: RegExp): number =>
    (count(section.heading, pattern) ? 10 : 0) +
    2 * Math.log2(1 + count(section.text, pattern)) +
    Math.log2(1 + count(section.code, pattern));
  const loose = weigh(term.loose);
  if (loose === 0) return 0;
  const declared = new RegExp(
    `\\b(?:func|type|var|const) (?:\\([^)]*\\) )?(?:${term.loose.source})\\b`,
    "iu",
  );
  return loose + weigh(term.exact) + (declared.test(section.code) ? 10 : 0);
}

/** Returns a pattern for the terms one after another. */
function phraseOf(terms: Term[], form: keyof Term): string {
  return terms.map((term) => `(?:${term[form].source})`).join("\\s+");
}

/** Returns a section together with what its predictions hold back. */
function whole(section: Section): Section {
  const parts = [section, ...(section.held ?? [])];
  const join = (field: "text" | "code"): string => parts.map((part) => part[field]).join("\n");
  return { ...section, text: join("text"), code: join("code") };
}

/** Returns the sections that hold every term: those that define them, then the best, and otherwise in the book's order. */
export function find(index: Lesson[], terms: Term[]): Hit[] {
  const phrase = new RegExp(phraseOf(terms, "exact"), "iu");
  const name = new RegExp(`^${phraseOf(terms, "loose")}s?$`, "iu");
  const hits: Hit[] = [];
  for (const lesson of index) {
    for (const section of lesson.sections) {
      const all = whole(section);
      const scores = terms.map((term) => score(all, term));
      // An anchor is a name too, and the same in every language.
      const named = name.test(section.heading) || name.test(section.id.replace(/^exercise-/, ""));
      if (scores.length === 0 || (scores.includes(0) && !named)) continue;
      const together = terms.length > 1 && (phrase.test(all.heading) || phrase.test(all.text));
      const defines = section.terms?.some((term) => name.test(term));
      const bonus = (together ? 20 : 0) + (named ? 20 : 0) + (defines ? 100 : 0);
      hits.push({ lesson, section, score: scores.reduce((sum, one) => sum + one, bonus) });
    }
  }
  return hits.sort((a, b) => b.score - a.score);
}

/** Where a query was found among some texts. */
export interface Match {
  /** Which of the texts. */
  text: number;
  start: number;
  end: number;
}

/** Returns the best match: the whole query, else a word as typed, else a stem; and of those, the first. */
export function locate(texts: string[], terms: Term[]): Match | undefined {
  const words = [...terms.map((term) => term.exact), ...terms.map((term) => term.loose)];
  for (const source of [phraseOf(terms, "exact"), ...words.map((word) => word.source)]) {
    const pattern = new RegExp(source, "iu");
    for (const [text, content] of texts.entries()) {
      const found = pattern.exec(content);
      if (found) return { text, start: found.index, end: found.index + found[0].length };
    }
  }
  return undefined;
}
