// The highlighted text that shows through the editor's transparent textarea.
import { el } from "../shared";
import type { Token } from "./protocol";

/** Returns the lengths of the start and of the end that two sequences share. They do not overlap. */
export function shared<T>(a: ArrayLike<T>, b: ArrayLike<T>): [start: number, end: number] {
  const most = Math.min(a.length, b.length);
  let [start, end] = [0, 0];
  while (start < most && a[start] === b[start]) start++;
  while (start + end < most && a[a.length - 1 - end] === b[b.length - 1 - end]) end++;
  return [start, end];
}

function textOf(tokens: Token[]): string {
  return tokens.map(([, text]) => text).join("");
}

function slice(tokens: Token[], from: number, to: number): Token[] {
  let offset = 0;
  return tokens.flatMap(([className, text]): Token[] => {
    const part = text.slice(Math.max(0, from - offset), Math.max(0, to - offset));
    offset += text.length;
    return part ? [[className, part]] : [];
  });
}

/** Fits tokens to a changed text. New characters take the colour of those before them. */
function patch(tokens: Token[], text: string): Token[] {
  const old = textOf(tokens);
  const [start, end] = shared(old, text);
  const before = slice(tokens, 0, start);
  const [className, last] = before.pop() ?? ["", ""];
  return [
    ...before,
    [className, last + text.slice(start, text.length - end)],
    ...slice(tokens, old.length - end, old.length),
  ];
}

function linesOf(tokens: Token[]): Token[][] {
  const lines: Token[][] = [[]];
  for (const [className, text] of tokens) {
    text.split("\n").forEach((part, i) => {
      if (i > 0) lines.push([]);
      if (part) lines.at(-1)?.push([className, part]);
    });
  }
  return lines;
}

function draw(line: Token[]): HTMLElement {
  const parts = line.map(([className, text]) => (className ? el("span", { class: className }, text) : text));
  return el("span", { class: "line" }, ...parts, "\n");
}

export class Mirror {
  private readonly authorLines: Element[];
  private readonly authorTokens: Token[];
  private tokens: Token[];
  /** A key for each line drawn; null while the author's lines are shown. */
  private drawn: string[] | null = null;
  private highlighting = false;

  constructor(
    private readonly element: HTMLElement,
    private readonly authorCode: string,
    private readonly highlight: (code: string) => Promise<Token[]>,
  ) {
    this.authorLines = [...element.children];
    this.authorTokens = this.authorLines
      .flatMap((line) => [...line.childNodes])
      .map((node): Token => [node instanceof Element ? node.className : "", node.textContent ?? ""]);
    this.tokens = this.authorTokens = patch(this.authorTokens, authorCode);
  }

  /** Shows the code at once, in the colours it had. The right ones follow when the helper answers. */
  show(code: string): void {
    this.markFaults([]);
    if (code === this.authorCode) {
      this.element.replaceChildren(...this.authorLines);
      this.tokens = this.authorTokens;
      this.drawn = null;
      return;
    }
    this.draw(patch(this.tokens, code));
    void this.recolour();
  }

  /** Marks these lines, counted from 1, and no others. */
  markFaults(lines: number[]): void {
    for (const line of this.element.querySelectorAll(".faulty")) line.classList.remove("faulty");
    for (const line of lines) this.element.children[line - 1]?.classList.add("faulty");
  }

  private async recolour(): Promise<void> {
    if (this.highlighting) return;
    this.highlighting = true;
    try {
      for (let code = null; this.drawn && code !== textOf(this.tokens); ) {
        code = textOf(this.tokens);
        const tokens = await this.highlight(code);
        if (this.drawn) this.draw(patch(tokens, textOf(this.tokens)));
      }
    } catch {
      // The text is right without the helper, and the cell reports what kept it from loading.
    } finally {
      this.highlighting = false;
    }
  }

  /** Redraws only the lines that changed. */
  private draw(tokens: Token[]): void {
    const faults = [...this.element.children].flatMap((line, i) => (line.matches(".faulty") ? [i + 1] : []));
    if (!this.drawn) this.element.replaceChildren();
    const lines = linesOf(tokens);
    const keys = lines.map((line) => JSON.stringify(line));
    const [start, end] = shared(this.drawn ?? [], keys);
    const old = [...this.element.children];
    const fresh = new DocumentFragment();
    for (const line of lines.slice(start, lines.length - end)) fresh.append(draw(line));
    for (const line of old.slice(start, old.length - end)) line.remove();
    this.element.insertBefore(fresh, old[old.length - end] ?? null);
    this.markFaults(faults);
    this.tokens = tokens;
    this.drawn = keys;
  }
}
