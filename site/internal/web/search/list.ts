import type { Box } from "../book/search";
import type { Lesson } from "../generated/search";
import { composing, el, t } from "../shared";
import { remember } from "../shared/storage";
import { leadToWord } from "./hit";
import { find, parse } from "./match";
import { result } from "./results";

/** The most results that are listed. */
const listed = 50;

/** Adds the results to the search's box, and returns the function that updates them. */
export function list({ dialog, input, status, slash }: Box, index: Lesson[]): () => void {
  const results = el("ol", { class: "search-results" });
  const shortcut = el("input", { type: "checkbox", checked: slash.opens });
  shortcut.addEventListener("change", () => {
    slash.opens = shortcut.checked;
    remember("slash", slash.opens ? null : "off");
  });
  dialog.append(
    results,
    el("div", { class: "search-help" }, t("search.keys"), el("label", {}, shortcut, t("search.shortcut"))),
  );

  // The last two open a result in another tab.
  for (const type of ["click", "auxclick", "contextmenu"]) {
    results.addEventListener(type, ({ target }) => {
      const link = (target as Element).closest("a");
      if (link) leadToWord(link.href, input.value);
    });
  }

  dialog.addEventListener("keydown", (event) => {
    if (composing(event)) return;
    const stops = [input, ...results.querySelectorAll("a")];
    const at = stops.indexOf(event.target as HTMLAnchorElement);
    if (event.key === "ArrowDown" || event.key === "ArrowUp") {
      event.preventDefault();
      stops.at((Math.max(at, 0) + (event.key === "ArrowDown" ? 1 : -1)) % stops.length)?.focus();
    } else if (at > 0 && (event.key.length === 1 || event.key === "Backspace")) {
      if (!event.ctrlKey && !event.metaKey) input.focus(); // typing among the results goes on with the query
    }
  });

  return (): void => {
    const terms = parse(input.value);
    const hits = find(index, terms);
    results.replaceChildren(...hits.slice(0, listed).map((hit) => result(hit, terms)));
    results.scrollTop = 0;
    if (terms.length === 0) status.textContent = "";
    else if (hits.length === 0) status.textContent = t("search.none", input.value.trim());
    else status.textContent = t(hits.length > listed ? "search.first" : "search.count", hits.length, listed);
  };
}
