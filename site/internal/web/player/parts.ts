// Small things that several panels use.

import { type Child, el } from "../shared";

/** A titled part of the player. */
export function panel(name: string, title: string, ...children: Child[]): HTMLElement {
  return el(
    "div",
    { class: `player-panel player-${name}` },
    el("div", { class: "player-title" }, title),
    ...children,
  );
}

/** A box that may scroll, and so must be reachable by keyboard. */
export function scroller(name: string, label: string, ...children: Child[]): HTMLElement {
  return el(
    "div",
    { class: `player-scroll ${name}`, tabindex: 0, role: "group", "aria-label": label },
    ...children,
  );
}

/** Scrolls a box up or down, as little as it takes to show a target with a margin. The page stays where it is. */
export function reveal(box: HTMLElement, target: Element, wanted: number): void {
  const { top, height } = target.getBoundingClientRect();
  const above = top - box.getBoundingClientRect().top;
  const below = box.clientHeight - above - height;
  const margin = Math.min(wanted, (above + below) / 2);
  box.scrollTop += above < margin ? above - margin : Math.max(0, margin - below);
}

/** Like Math.max, for lists too long to spread. It is 0 for an empty one. */
export function most(numbers: Iterable<number>): number {
  let largest = 0;
  for (const n of numbers) largest = Math.max(largest, n);
  return largest;
}
