// A cell's output: the author's, until the reader runs the cell.

export class Output {
  private readonly authorNodes: Node[];
  /** The HTML of each child now shown; null while they are the author's. */
  private shown: string[] | null = null;

  constructor(readonly element: HTMLElement) {
    this.authorNodes = [...element.childNodes];
  }

  get replaced(): boolean {
    return this.shown !== null;
  }

  get empty(): boolean {
    return this.element.childElementCount === 0;
  }

  /** Shows the helper's HTML. Children that have not changed stay, so a stream costs only its newest part. */
  show(html: string): void {
    const template = document.createElement("template");
    template.innerHTML = html;
    const children = [...template.content.children];
    const parts = children.map((child) => child.outerHTML);
    if (!this.shown) this.element.replaceChildren();
    const old = [...this.element.children];
    children.forEach((child, i) => {
      if (parts[i] !== this.shown?.[i]) this.place(child, old[i]);
    });
    for (const extra of old.slice(children.length)) extra.remove();
    this.shown = parts;
  }

  /** Makes the next show replace every child, for other scripts may have changed them. */
  invalidate(): void {
    this.shown &&= [];
  }

  restore(): void {
    this.element.replaceChildren(...this.authorNodes);
    this.shown = null;
  }

  /** Text that scrolls follows its end, unless the reader has scrolled back in this run. */
  private place(child: Element, old: Element | undefined): void {
    const streaming = old && child.matches(".out-text") && this.shown?.length;
    const atEnd = streaming && old.scrollTop + old.clientHeight >= old.scrollHeight - 4;
    const top = streaming ? old.scrollTop : 0;
    if (old) old.replaceWith(child);
    else this.element.append(child);
    if (streaming) child.scrollTop = atEnd ? child.scrollHeight : top;
  }
}

/**
 * Returns a function that hands its latest value to draw. It rests between draws for at least as long as
 * the last one took, so that a flood of values leaves the page time for the reader.
 */
export function throttle<T>(draw: (value: T) => Promise<void>): (value: T) => void {
  let latest: [T] | null = null;
  let busy = false;
  const loop = async (): Promise<void> => {
    busy = true;
    for (let rest = 30; latest; ) {
      await new Promise((resolve) => setTimeout(resolve, rest));
      const [value] = latest;
      latest = null;
      const start = performance.now();
      await draw(value);
      rest = Math.max(60, performance.now() - start);
    }
    busy = false;
  };
  return (value: T): void => {
    latest = [value];
    if (!busy) void loop();
  };
}
