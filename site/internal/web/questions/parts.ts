/** Returns an element that write/html puts in every question or prediction. */
export function part<E extends HTMLElement = HTMLElement>(parent: Element, selector: string): E {
  const element = parent.querySelector<E>(selector);
  if (!element) throw new Error(`#${parent.id} has no ${selector}`);
  return element;
}
