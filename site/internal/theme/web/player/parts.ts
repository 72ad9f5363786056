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

/** Scrolls a box as little as it takes to show a target with a margin around it. The page stays where it is. */
export function reveal(box: HTMLElement, target: Element, marginY: number, marginX?: number): void {
  const [outer, inner] = [box.getBoundingClientRect(), target.getBoundingClientRect()];
  const shift = (start: number, end: number, size: number, wanted: number): number => {
    const margin = Math.min(wanted, (size - (end - start)) / 2);
    return start < margin ? start - margin : Math.max(0, end - size + margin);
  };
  box.scrollTop += shift(inner.top - outer.top, inner.bottom - outer.top, box.clientHeight, marginY);
  if (marginX === undefined) return;
  box.scrollLeft += shift(inner.left - outer.left, inner.right - outer.left, box.clientWidth, marginX);
}

export function svg<Tag extends keyof SVGElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string | number> = {},
  ...children: (Node | string)[]
): SVGElementTagNameMap[Tag] {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, text] of Object.entries(attributes)) element.setAttribute(name, String(text));
  element.append(...children);
  return element;
}

/** Like Math.max, for lists too long to spread. It is 0 for an empty one. */
export function most(numbers: Iterable<number>): number {
  let largest = 0;
  for (const n of numbers) largest = Math.max(largest, n);
  return largest;
}
