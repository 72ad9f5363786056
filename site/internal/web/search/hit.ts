// Takes the reader from a result to its word. The link names only the section, whose anchor also opens a twin's
// tab or what a prediction holds back. The query goes through storage, as "ADDRESS QUERY", and is read once.
import { hold } from "../book/hold";
import { el } from "../shared";
import { target } from "../shared/dom";
import { recall, remember } from "../shared/storage";
import { locate, parse } from "./match";

const headings = "h1, h2, h3, h4, h5, h6";

/** What the index leaves out of a section, or has as a section of its own. */
const apart =
  ".hint, .solution, .why, .ordering, button, form, svg, .visually-hidden, .cell-output, .cell-player, .cell-id, .held-notice, " +
  ".question-verdict, .run-status, .exercise, .twin, .twin-name, .twin-run, .twin-output";

/** Has the page at an address show a query's word, when a link opens it. */
export function leadToWord(address: string, query: string): void {
  remember("hit", `${address} ${query}`);
  // A link within this page loads nothing, and may not even change the address. Let it scroll first.
  if (address.includes("#")) setTimeout(() => requestAnimationFrame(showWord));
}

/** Marks the word of the result that led here, if one did, and scrolls to it. */
export function showWord(): void {
  const hit = recall("hit");
  if (!hit?.startsWith(`${location.href} `)) return;
  remember("hit", null);
  for (const mark of document.querySelectorAll("mark.found")) mark.replaceWith(...mark.childNodes);
  const section = target(location.hash) ?? document.querySelector("h1");
  if (!section) return;

  const texts = textsOf(section);
  const isCode = (text: Text): boolean => Boolean(text.parentElement?.closest("pre"));
  const runs = [texts.filter((text) => !isCode(text)), texts.filter(isCode)];
  const found = locate(
    runs.map((run) => run.map((text) => text.data).join("")),
    parse(hit.slice(location.href.length)),
  );
  if (!found) return;
  const [mark] = wrap(runs[found.text] ?? [], found.start, found.end);
  if (!mark) return;
  uncover(mark);
  mark.tabIndex = -1;
  mark.focus({ preventScroll: true }); // Tab and screen readers go on from here
  mark.scrollIntoView({ block: "nearest", inline: "center", behavior: "instant" }); // a long line scrolls sideways
  // Near its section's start, the word is shown together with that.
  const start = Number.parseFloat(getComputedStyle(document.documentElement).scrollPaddingTop) + 24;
  const below = mark.getBoundingClientRect().top - section.getBoundingClientRect().top;
  hold(mark, Math.min(start + below, innerHeight / 2));
}

/** Returns the texts of a section: those of a box such as an exercise, or those from a heading to the next. */
function textsOf(section: Element): Text[] {
  const scope = section.matches(headings) ? (section.closest(".prose") ?? section) : section;
  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_ELEMENT | NodeFilter.SHOW_TEXT, (node) => {
    // Text that is held back is passed over. Go's code behind a twin's tab is not, as its box is on show.
    const skip =
      node instanceof Element && node.matches(node.checkVisibility() ? apart : `${apart}, .held, [hidden]`);
    return skip ? NodeFilter.FILTER_REJECT : NodeFilter.FILTER_ACCEPT;
  });
  walker.currentNode = section;
  const texts: Text[] = [];
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    if (node instanceof Text) texts.push(node);
    else if (scope !== section && (node as Element).matches(headings)) break;
  }
  return texts;
}

/** Marks the characters from start to end of some texts, taken as one. */
function wrap(texts: Text[], start: number, end: number): HTMLElement[] {
  const marks: HTMLElement[] = [];
  let offset = 0;
  for (const text of texts) {
    const [from, to] = [Math.max(start - offset, 0), Math.min(end - offset, text.length)];
    offset += text.length;
    if (from >= to) continue;
    const range = new Range();
    range.setStart(text, from);
    range.setEnd(text, to);
    const mark = el("mark", { class: "found" });
    range.surroundContents(mark);
    marks.push(mark);
  }
  return marks;
}

/** Opens the fold that hides a mark, or turns to Go's tab. The reader's stored choice of tab stays. */
function uncover(mark: HTMLElement): void {
  for (let fold = mark.closest("details"); fold; fold = fold.parentElement?.closest("details") ?? null) {
    fold.open = true;
  }
  if (!mark.checkVisibility() && mark.closest(".cell-code")) document.documentElement.dataset.twin = "";
}
