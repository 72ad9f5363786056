const largest = 8;

/**
 * Sets the zoom of a part's pictures. Those that have the screen to themselves grow as far as they can without
 * scrolling. None falls far behind the text around it, even if it must then scroll.
 */
export function fit(part: HTMLElement): void {
  const boxes = [part, ...part.querySelectorAll(".fig-scroll")];
  const fits = (zoom: number): boolean => {
    part.style.setProperty("--zoom", String(zoom));
    return boxes.every((box) => box.scrollHeight <= box.clientHeight && box.scrollWidth <= box.clientWidth);
  };
  const text = Number.parseFloat(getComputedStyle(document.documentElement).fontSize) / 16;
  let [low, high] = part.matches(".figs") ? [Math.max(1, 0.75 * text), largest] : [text, text];
  while (high - low > 0.05) {
    const middle = (low + high) / 2;
    if (fits(middle)) low = middle;
    else high = middle;
  }
  fits(low);
}
