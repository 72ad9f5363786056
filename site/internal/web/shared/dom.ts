import { attempt } from "./attempt";

/** true sets an empty attribute; false, null and undefined set none. A function under "onclick" is a listener. */
export type Attributes = Record<string, string | number | boolean | null | undefined | EventListener>;

export type Child = Node | string | false | null | undefined;

/** Makes an element. Strings among the children are text, never HTML. */
export function el<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value != null) element.setAttribute(name, String(value));
  }
  for (const child of children) if (child) element.append(child);
  return element;
}

/** Makes a button in the theme's style, with further classes such as "quiet". It submits no form. */
export function pushButton(classes: string, attributes: Attributes, ...children: Child[]): HTMLButtonElement {
  return el("button", { type: "button", class: `button ${classes}`.trim(), ...attributes }, ...children);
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

/** Makes a decorative icon from path data on a 24-unit grid. It is stroked in the colour of the text. */
export function icon(path: string): SVGSVGElement {
  return svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: path }));
}

/** Reports whether a key belongs to an input method, as Enter does while a syllable is being composed. */
export function composing(event: KeyboardEvent): boolean {
  // Safari ends the composition before it sends the key, and leaves only this code as a sign.
  return event.isComposing || event.keyCode === 229;
}

/** Returns the element that a URL's fragment names. */
export function target(hash: string): HTMLElement | null {
  // A malformed escape names nothing.
  return attempt(() => document.getElementById(decodeURIComponent(hash.slice(1)))) ?? null;
}
