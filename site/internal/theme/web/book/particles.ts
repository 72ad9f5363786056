/**
 * Keeps a particle on the line of the bracket or sign before it, as in 셀(cell)이라고 or 100%가. Browsers break
 * there even under keep-all, and no style prevents it. The text itself stays as it is.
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
    for (const { index } of [...text.data.matchAll(/[)\]」』”’%][가-힣]/g)].reverse()) {
      const pair = text.splitText(index);
      pair.splitText(2);
      const joined = document.createElement("span");
      joined.className = "unbroken";
      pair.replaceWith(joined);
      joined.append(pair);
    }
  }
}
