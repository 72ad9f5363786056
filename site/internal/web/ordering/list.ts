// The puzzle's lines. Pressing two loose ones swaps them; the arrow keys carry one that is pressed.
import { el, t } from "../shared";
import { levels, type Piece } from "./pieces";
import type { Puzzle } from "./puzzle";

export interface ListOptions {
  /** Returns a line of the solution, highlighted. */
  paint(line: string): Node;
  /** The reader has changed the order. */
  moved(message: string): void;
}

export class List {
  readonly element = el("ol", {
    class: "ordering-lines",
    "aria-label": t("ordering.lines"),
    translate: "no",
  });
  order: Piece[] = [];

  private readonly rows = new Map<number, HTMLElement>();
  private held: number | null = null;

  constructor(
    private readonly puzzle: Puzzle,
    private readonly options: ListOptions,
  ) {
    for (const [place, shown] of puzzle.shown.entries()) {
      if (!shown) {
        const gap = place > 0 && puzzle.shown[place - 1] && puzzle.shown.includes(true, place);
        if (gap) this.element.append(el("li", { class: "ordering-gap", "aria-hidden": "true" }));
        continue;
      }
      const row = puzzle.loose.includes(place) ? this.button(place) : el("div", { class: "ordering-fixed" });
      this.rows.set(place, row);
      this.element.append(el("li", {}, row));
    }
  }

  /** Shows an order, with a tick at some places. */
  show(order: Piece[], ticked: number[] = []): void {
    this.order = order;
    const indents = levels(order);
    for (const [place, row] of this.rows) {
      const lines = (order[place]?.text ?? "").split("\n");
      row.replaceChildren(
        el("code", {}, ...lines.map((line) => el("span", { class: "line" }, this.options.paint(line)))),
      );
      row.style.setProperty("--level", String(indents[place]));
      row.classList.toggle("agrees", ticked.includes(place));
      if (ticked.includes(place)) row.append(el("span", { class: "visually-hidden" }, t("ordering.agrees")));
    }
    this.hold(null);
  }

  private button(place: number): HTMLElement {
    const button = el("button", { type: "button", class: "ordering-loose" });
    button.addEventListener("click", (): void => {
      if (this.held === null) this.hold(place);
      else if (this.held === place) this.hold(null);
      else this.swap(this.held, place);
    });
    button.addEventListener("keydown", (event): void => {
      if (event.key === "Escape") this.hold(null);
      const way = { ArrowUp: -1, ArrowDown: 1 }[event.key];
      if (!way || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      const next = this.puzzle.loose[this.puzzle.loose.indexOf(place) + way];
      if (next === undefined) return;
      if (this.held === place) {
        this.swap(place, next);
        this.hold(next);
      }
      this.rows.get(next)?.focus();
    });
    return button;
  }

  private hold(place: number | null): void {
    this.held = place;
    for (const other of this.puzzle.loose)
      this.rows.get(other)?.setAttribute("aria-pressed", String(other === place));
  }

  private swap(from: number, to: number): void {
    const { order, puzzle } = this;
    this.show(order.with(from, order[to] as Piece).with(to, order[from] as Piece));
    this.options.moved(t("ordering.moved", puzzle.loose.indexOf(to) + 1, puzzle.loose.length));
  }
}
