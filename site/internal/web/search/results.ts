import type { Section } from "../generated/search";
import { el, t } from "../shared";
import { type Hit, locate, type Term } from "./match";

/** Returns a search result: a link to the section, with an excerpt in which the matches are marked. */
export function result({ lesson, section }: Hit, terms: Term[]): HTMLLIElement {
  // Only a link to a part that a prediction holds back shows it, so that is the last resort.
  const parts = section.held ?? [];
  const lacking = terms.filter(
    (term) => `${section.heading} ${section.text} ${section.code}`.search(term.loose) < 0,
  );
  const part =
    (lacking.length > 0 && parts.find(({ text, code }) => locate([text, code], lacking))) || section;
  const href = part.id ? `${lesson.href}#${encodeURIComponent(part.id)}` : lesson.href;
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
      part.spoils
        ? el("span", { class: "search-excerpt search-held" }, t("search.held"))
        : excerpt(part, terms),
    ),
  );
}

/** Quotes the prose or the line of code that matches, else how the section opens. */
function excerpt({ text, code }: Section, terms: Term[]): HTMLElement {
  const found = locate([text, code], terms);
  const at = found?.start ?? 0;
  if (found?.text !== 1) return el("span", { class: "search-excerpt" }, ...marked(around(text, at), terms));
  const start = code.lastIndexOf("\n", at) + 1;
  const line = code.slice(start).split("\n", 1)[0] ?? "";
  return el("code", { class: "search-excerpt" }, ...marked(around(line, at - start), terms));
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
