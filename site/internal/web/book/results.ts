import type { Section } from "../generated/search";
import { el } from "../shared";
import { type Hit, locate, type Term } from "./match";

/** Returns a search result: a link to the section, with an excerpt in which the matches are marked. */
export function result({ lesson, section }: Hit, terms: Term[]): HTMLLIElement {
  const { id } = heldPart(section, terms) ?? section;
  const href = id ? `${lesson.href}#${encodeURIComponent(id)}` : lesson.href;
  return el(
    "li",
    {},
    el(
      "a",
      { href },
      el("b", {}, ...marked(section.heading, terms)),
      " ",
      section.id && el("small", {}, lesson.title),
      " ",
      excerpt(section, terms),
    ),
  );
}

/** Returns the part that the excerpt quotes, if a prediction holds it back. Only a link to the part shows it. */
function heldPart(section: Section, terms: Term[]): Section | undefined {
  if (terms.every((term) => section.heading.search(term.loose) >= 0)) return undefined;
  const field = locate(section.text, terms) >= 0 ? "text" : "code";
  const at = locate(section[field], terms);
  return section.held?.find((part) => {
    const start = section[field].lastIndexOf(part[field], at);
    return start >= 0 && at >= start && at < start + part[field].length;
  });
}

/** Quotes the prose if it matches, else the line of code that does, else how the section opens. */
function excerpt({ text, code }: Section, terms: Term[]): HTMLElement {
  const inText = locate(text, terms);
  const inCode = locate(code, terms);
  if (inText < 0 && inCode >= 0) {
    const start = code.lastIndexOf("\n", inCode) + 1;
    const line = code.slice(start).split("\n", 1)[0] ?? "";
    return el("code", { class: "search-excerpt" }, ...marked(around(line, inCode - start), terms));
  }
  return el("span", { class: "search-excerpt" }, ...marked(around(text, Math.max(inText, 0)), terms));
}

/** Returns about two lines of text around a position, cut between words where there are any near. */
function around(text: string, at: number): string {
  const reach = /[가-힣]/u.test(text) ? 25 : 45; // Hangul is twice as wide
  let start = Math.max(0, at - reach);
  let end = start + 3.4 * reach;
  const firstSpace = text.indexOf(" ", start);
  const lastSpace = text.lastIndexOf(" ", end);
  if (start > 0 && firstSpace >= 0 && firstSpace < at) start = firstSpace + 1;
  if (end < text.length && lastSpace > at + reach) end = lastSpace;
  return (start > 0 ? "…" : "") + text.slice(start, end) + (end < text.length ? "…" : "");
}

function marked(text: string, terms: Term[]): (string | HTMLElement)[] {
  const any = new RegExp(`(${terms.map((term) => term.loose.source).join("|")})`, "iu");
  return text.split(any).map((part, i) => (i % 2 === 1 ? el("mark", {}, part) : part));
}
