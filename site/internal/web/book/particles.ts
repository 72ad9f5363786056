import { el } from "../shared";

/** The characters on both sides of a place where a line must not break. */
const joints = /(?:[)\]」』”’%](?=[가-힣])|[가-힣](?=\())+./g;

/**
 * Keeps a gloss and a particle on the line of their word, as in 셀(cell)이라고 or 100%가. Browsers break at the
 * brackets even under keep-all, and no style prevents it. The text itself stays as it is.
 */
export function keepParticlesAttached(): void {
  const prose = document.querySelector(".prose:lang(ko)");
  if (!prose) return;
  const texts: Text[] = [];
  const walker = document.createTreeWalker(prose, NodeFilter.SHOW_TEXT | NodeFilter.SHOW_ELEMENT, (node) => {
    if (node instanceof Text) return NodeFilter.FILTER_ACCEPT;
    return (node as Element).matches(".cell, pre, code") ? NodeFilter.FILTER_REJECT : NodeFilter.FILTER_SKIP;
  });
  while (walker.nextNode()) texts.push(walker.currentNode as Text);

  for (const text of texts) {
    // From the end, so that the earlier positions stay right.
    for (const match of [...text.data.matchAll(joints)].reverse()) {
      const joint = text.splitText(match.index);
      joint.splitText(match[0].length);
      const joined = el("span", { class: "unbroken" });
      joint.replaceWith(joined);
      joined.append(joint);
    }
  }
}
