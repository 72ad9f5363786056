/** Returns the least and the greatest zoom of a part, given that of the text around it. */
function range(part: HTMLElement, text: number): [number, number] {
  if (part.matches(".figs")) return [Math.max(1, 0.75 * text), 8];
  return [text, part.matches(".cell") ? 2 * text : text];
}

/**
 * Sets the zoom of a part's pictures, and of a cell's code and output. They grow as far as they can without scrolling.
 * None falls far behind the text around it, even if it must then scroll.
 */
export function fit(part: HTMLElement): void {
  const boxes = [part, ...part.querySelectorAll(".fig-scroll, .cell-output, pre")];
  const fits = (zoom: number): boolean => {
    part.style.setProperty("--zoom", String(zoom));
    return boxes.every((box) => box.scrollHeight <= box.clientHeight && box.scrollWidth <= box.clientWidth);
  };
  const text = Number.parseFloat(getComputedStyle(document.documentElement).fontSize) / 16;
  let [low, high] = range(part, text);
  while (high - low > 0.05) {
    const middle = (low + high) / 2;
    if (fits(middle)) low = middle;
    else high = middle;
  }
  fits(low);
}
