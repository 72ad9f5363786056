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

function literal(text: string): string {
  return text
    .replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&")
    .replace(/\s+/g, "\\s+")
    .replace(/(?<=\w)(?:[-−]|\\[+*])(?=\w)/g, " ?$& ?") // i-j+7 is also written i - j + 7
    .replace(/[가-힣]{4,}/g, (word) => [...word].join(" ?")) // 비트마스크 is also written 비트 마스크
    .replace(/[-−]/g, "[-−]")
    .replace(/['’]/g, "['’]");
}

/** Returns patterns for a word without what may have been added to it. */
function stems(word: string): string[] {
  const found = [
    word.match(withOneParticle),
    word.match(withParticles),
    word.match(/^(.+?)[ㄱ-ㅣ]+$/u), // a syllable still being typed
    word.match(/^(\w{5,})(?:ies|y)$/), // symmetry, symmetries
    word.match(/^(\w{4,})(?:ing|ed|ion|ive)$/), // pruning, pruned; recursion, recursive
    word.match(/^(\w{3,})s$/), // an English plural
    word.match(/^(.+)\(\)$/), // a call
  ];
  const unhyphenated = /^\p{L}{2,}(?:-\p{L}{2,})+$/u.test(word) ? word.replaceAll("-", " ") : undefined;
  return [...found.map((match) => match?.[1]), unhyphenated].flatMap((stem) => {
    if (!stem) return [];
    // One syllable is part of too many words: 행은 should find 행을, but not 실행 or 행렬.
    return /^[가-힣]$/u.test(stem) ? `(?<![가-힣])${stem}(?=${particle}{0,3}(?![가-힣]))` : literal(stem);
  });
}

/** Splits a query into terms, all of which a section must hold. Words in quotation marks are one term. */
export function parse(query: string): Term[] {
  const asked = query.normalize("NFC").replace(/^\s*what(?: is| are|['’]s)\s+(?:(?:an?|the)\s+)?(?=\S)/i, "");
  return [...asked.matchAll(/["“]([^"”]*)["”]?|\S+/g)]
    .map(([word, quoted]) => quoted?.trim() ?? word.replace(/(?<=\p{L})[?!,.]+$/u, ""))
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

/** Returns the sections that hold every term, best first, and otherwise in the book's order. */
export function find(index: Lesson[], terms: Term[]): Hit[] {
  const phrase = new RegExp(terms.map((term) => term.exact.source).join("\\s+"), "iu");
  const hits: Hit[] = [];
  for (const lesson of index) {
    for (const section of lesson.sections) {
      const scores = terms.map((term) => score(section, term));
      if (scores.length === 0 || scores.includes(0)) continue;
      const together = terms.length > 1 && (phrase.test(section.heading) || phrase.test(section.text));
      const named = section.heading.match(phrase)?.[0] === section.heading;
      const bonus = (together ? 20 : 0) + (named ? 20 : 0);
      hits.push({ lesson, section, score: scores.reduce((sum, one) => sum + one, bonus) });
    }
  }
  return hits.sort((a, b) => b.score - a.score);
}

/** Returns where the best match in a text starts: the whole query, else a word as typed, else a stem; or -1. */
export function locate(text: string, terms: Term[]): number {
  const phrase = new RegExp(terms.map((term) => term.exact.source).join("\\s+"), "iu");
  const patterns = [phrase, ...terms.map((term) => term.exact), ...terms.map((term) => term.loose)];
  return patterns.map((pattern) => text.search(pattern)).find((at) => at >= 0) ?? -1;
}
