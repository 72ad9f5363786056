// A browser restores a distance from the page's top, which is other text once anything above has another height.
import { carry } from "../shared/carry";
import { hold } from "./hold";

/** Returns the elements that match, by names that outlast changes elsewhere in the lesson. */
function named<E extends Element>(selector: string): Map<string, E> {
  const all = new Map<string, E>();
  for (const element of document.querySelectorAll<E>(`main ${selector}`)) {
    let name = element.id || `${element.closest("[id]")?.id} ${element.textContent?.slice(0, 60)}`;
    while (all.has(name)) name += "+";
    all.set(name, element);
  }
  return all;
}

const summaries = (): [string, HTMLDetailsElement][] =>
  [...named("summary")].map(([name, summary]) => [name, summary.parentElement as HTMLDetailsElement]);

const landmarks = (): Map<string, Element> => named(":is([id], p, li, tr):not(.cell *)");

/** Returns the landmarks nearest to where the eye is, with their tops. The author may be rewriting the first. */
function inView(): [string, number][] {
  const away = (top: number): number => Math.abs(top - innerHeight / 3);
  return [...landmarks()]
    .filter(([, element]) => element.checkVisibility())
    .map(([name, element]): [string, number] => [name, element.getBoundingClientRect().top])
    .sort(([, a], [, b]) => away(a) - away(b))
    .slice(0, 8);
}

/** After a reload, opens what was open and brings the same text into view. */
export function keepView(): void {
  const open = carry("open", () => summaries().flatMap(([name, details]) => (details.open ? name : [])));
  const view = carry("view", () => (scrollY > 0 ? inView() : undefined));
  // By then the other scripts have added their parts.
  addEventListener("DOMContentLoaded", () => {
    for (const [name, details] of summaries()) details.open ||= open?.includes(name) ?? false;
    if (!view) return;
    const now = landmarks();
    for (const [name, top] of view) {
      const element = now.get(name);
      if (element?.checkVisibility()) return hold(element, top);
    }
  });
}
