import { target } from "../shared/dom";

const contents = document.getElementById("bb-contents");
const links = [...(contents?.querySelectorAll<HTMLAnchorElement>(".sections a") ?? [])];

/** Returns how far an element's top is below the window's. One that is missing or folded away is never reached. */
function top(element: HTMLElement | null): number {
  return element?.getClientRects()[0]?.top ?? Number.POSITIVE_INFINITY;
}

/** Reports whether what the address names is in view and is being read. The last sections cannot scroll to the top. */
function atAddress(): boolean {
  const y = top(target(location.hash));
  const atEnd = scrollY + innerHeight >= document.documentElement.scrollHeight - 2;
  return y >= 0 && y < (atEnd ? innerHeight : innerHeight / 3);
}

function currentLink(): HTMLAnchorElement | undefined {
  const line = atAddress() ? top(target(location.hash)) : innerHeight / 3;
  return links.findLast((link) => top(target(link.hash)) <= line);
}

/** Returns the fragment, with its #, of the place being read; empty above the first section. */
export function currentPlace(): string {
  return atAddress() ? location.hash : (currentLink()?.hash ?? "");
}

/** Calls back now, and at most once a frame while the place being read may be changing. */
export function whileReading(callback: () => void): void {
  let waiting = false;
  const schedule = (): void => {
    if (waiting) return;
    waiting = true;
    requestAnimationFrame(() => {
      waiting = false;
      callback();
    });
  };
  for (const event of ["scroll", "resize", "hashchange", "load"]) addEventListener(event, schedule);
  callback();
}

/** Marks the section being read in the contents, and keeps its entry in sight, or else the lesson's. */
export function followScroll(): void {
  if (!contents) return;
  let marked: HTMLAnchorElement | undefined;

  // Not scrollIntoView, which would also move the page, and the point where Tab starts.
  const reveal = (): void => {
    const entry = marked ?? contents.querySelector<HTMLElement>('[aria-current="page"]');
    if (!entry) return;
    const box = contents.getBoundingClientRect();
    const y = top(entry) - box.top;
    if (y < box.height * 0.15 || y > box.height * 0.85) contents.scrollTop += y - box.height / 2;
  };

  reveal();
  whileReading(() => {
    const link = currentLink();
    if (link === marked) return;
    marked?.removeAttribute("aria-current");
    link?.setAttribute("aria-current", "location");
    marked = link;
    if (!contents.matches(":hover")) reveal();
  });

  const closeDrawer = (): void => {
    if (contents.matches(":popover-open")) contents.hidePopover();
  };
  contents.addEventListener("toggle", reveal);
  contents.addEventListener("click", (event) => {
    if ((event.target as Element).closest("a")) closeDrawer();
  });
  // The drawer must not hide the element that has the focus, nor stay open once it has become a column.
  contents.addEventListener("focusout", (event) => {
    const next = event.relatedTarget as Element | null;
    if (next && !contents.contains(next) && !next.matches("[popovertarget]")) closeDrawer();
  });
  matchMedia("(width >= 66rem)").addEventListener("change", closeDrawer);
}
