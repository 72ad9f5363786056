// Shows one part of the page over all the rest. The part keeps its place in the document, and so its state and
// its listeners: it is only lifted, as a popover. The browser's own full screen comes on top, where there is one.

import { el, icon, pushButton, t } from "../shared";
import { composing, target } from "../shared/dom";
import { fit } from "./fit";

const root = document.documentElement;
let busy = false;

/** Presents the part that holds the button until the reader leaves, and then puts the page back as it was. */
export async function present(opener: HTMLElement): Promise<void> {
  const part = opener.closest<HTMLElement>(".figs, .cell-player, .cell");
  if (!part || busy) return;
  busy = true;
  const [top, hash] = [opener.getBoundingClientRect().top, location.hash];
  const scrolled = scrollY;
  // A refusal leaves the window, which is all that an iPhone has.
  await root.requestFullscreen?.().catch(() => {});
  await show(part);
  if (document.fullscreenElement) await document.exitFullscreen().catch(() => {});
  await new Promise(requestAnimationFrame);

  busy = false;
  if (location.hash !== hash) return target(location.hash)?.scrollIntoView();
  // What stands above the button may have grown meanwhile. A run may also have replaced it.
  const place = opener.checkVisibility() ? scrollY + opener.getBoundingClientRect().top - top : scrolled;
  scrollTo({ top: place, behavior: "instant" });
  opener.focus({ preventScroll: true });
}

/** Lifts the part, and resolves once it is down again. */
function show(part: HTMLElement): Promise<void> {
  const open = new AbortController();
  const { signal } = open;
  const leave = (): void => open.abort();
  const bar = barFor(part, leave);
  const rest = around(part);
  const sizes = new ResizeObserver(() => (part.isConnected ? fit(part) : leave()));

  for (const other of rest) other.inert = true;
  document.body.append(bar);
  root.classList.add("on-screen");
  part.classList.add("screen");
  part.popover = "manual";
  part.tabIndex = 0; // it may scroll
  part.showPopover();
  bar.showPopover();
  (part.querySelector<HTMLElement>(":scope > .player") ?? part).focus({ preventScroll: true });
  sizes.observe(part, { box: "border-box" });

  const onKey = (event: KeyboardEvent): void => {
    const taken = event.defaultPrevented || composing(event) || document.querySelector("dialog[open]");
    if (event.key === "Escape" && !taken) leave();
  };
  addEventListener("keydown", onKey, { signal });
  addEventListener("hashchange", leave, { signal });
  addEventListener("beforeprint", leave, { signal });
  document.addEventListener("fullscreenchange", () => document.fullscreenElement || leave(), { signal });

  return new Promise((resolve) =>
    signal.addEventListener("abort", () => {
      sizes.disconnect();
      bar.remove();
      part.popover = null;
      part.removeAttribute("tabindex");
      part.classList.remove("screen");
      root.classList.remove("on-screen");
      for (const other of rest) other.inert = false;
      resolve();
    }),
  );
}

/** The strip over the part, with its name and the way out. */
function barFor(part: HTMLElement, leave: () => void): HTMLElement {
  const caption = part.closest(".cell")?.querySelector(".cell-caption")?.textContent;
  return el(
    "section",
    { class: "screen-bar", popover: "manual", "aria-label": t("screen.open") },
    el("p", {}, (!part.matches(".cell") && caption) || document.querySelector("h1")?.textContent),
    pushButton(
      "quiet",
      { "aria-keyshortcuts": "Escape", onclick: leave },
      icon("M9 4v5H4m16 0h-5V4m0 16v-5h5M4 15h5v5"),
      t("screen.close"),
    ),
  );
}

/** Returns what the part hides, apart from dialogs, which open over it, and what only speaks to a screen reader. */
function around(part: HTMLElement): HTMLElement[] {
  const others: Element[] = [];
  for (let inner = part; inner !== document.body && inner.parentElement; inner = inner.parentElement) {
    others.push(...[...inner.parentElement.children].filter((other) => other !== inner));
  }
  return others.filter(
    (other): other is HTMLElement =>
      other instanceof HTMLElement && !other.matches("[inert], dialog, .visually-hidden[role=status]"),
  );
}
