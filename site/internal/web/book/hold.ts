/**
 * Scrolls an element to a distance from the window's top, and keeps it there while what is above it still loads,
 * until the reader does anything.
 */
export function hold(element: Element, top: number): void {
  const height = (): number => document.documentElement.scrollHeight;
  const drift = (): number => element.getBoundingClientRect().top - top;
  const control = new AbortController();
  const { signal } = control;
  let pinned = { height: 0, drift: 0 };
  const pin = (): void => {
    if (signal.aborted || !element.checkVisibility()) return;
    scrollBy({ top: drift(), behavior: "instant" });
    pinned = { height: height(), drift: drift() };
  };
  const resizes = new ResizeObserver(pin);
  const release = (): void => {
    control.abort();
    resizes.disconnect();
  };
  resizes.observe(document.body);
  for (const type of ["pointerdown", "keydown", "wheel", "click"])
    addEventListener(type, release, { signal });

  // Until the page has loaded, the browser scrolls too. After that, only the reader does, as by the scroll bar.
  const watch = (): void => {
    pin();
    const scrolled = (): void => {
      if (height() === pinned.height && Math.abs(drift() - pinned.drift) > 2) release();
    };
    addEventListener("scroll", scrolled, { signal });
  };
  pin();
  if (document.readyState === "complete") watch();
  else addEventListener("load", () => requestAnimationFrame(watch));
}
