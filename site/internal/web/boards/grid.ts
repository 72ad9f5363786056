import { el } from "../shared";
import { boardOf, side } from "./draw";
import { type Square, same, squares } from "./rules";

export interface GridOptions {
  label: string;
  /** The square that the Tab key leads to at first. */
  start?: Square;
  /** A square was clicked, tapped, or chosen with Enter or Space. */
  press(square: Square): void;
  /** The mouse or the keyboard's focus reached a square, or left the board. */
  point(square: Square | null, by: "mouse" | "keyboard"): void;
}

export interface GridCell {
  square: Square;
  button: HTMLButtonElement;
}

/**
 * Covers a rendered board with a grid of clear buttons. It is one stop for the Tab key, and the arrow keys
 * move within it. The caller names the buttons, which take over from the picture's text alternative.
 */
export function cover(svg: SVGSVGElement, options: GridOptions): GridCell[] {
  const board = boardOf(svg);
  const cells = squares(board).map(
    (square): GridCell => ({ square, button: el("button", { type: "button", tabindex: -1 }) }),
  );
  const makeStop = (stop: Square): void => {
    for (const { square, button } of cells) button.tabIndex = same(square, stop) ? 0 : -1;
  };
  makeStop(options.start ?? cells[0]?.square ?? [0, 0]);

  cells.forEach(({ square, button }, index) => {
    button.addEventListener("click", () => {
      makeStop(square);
      options.press(square);
    });
    button.addEventListener("focus", () => {
      makeStop(square);
      if (button.matches(":focus-visible")) options.point(square, "keyboard");
    });
    // Not pointerenter, which also fires when the page scrolls under a mouse at rest.
    button.addEventListener("pointermove", (event) => {
      if (event.pointerType !== "touch") options.point(square, "mouse");
    });
    button.addEventListener("keydown", (event) => {
      const target = destination(event, index, board.n);
      if (target === undefined) return;
      event.preventDefault();
      cells[target]?.button.focus();
    });
  });

  const grid = el("div", { class: "touch-grid", role: "grid", "aria-label": options.label });
  for (let row = 0; row < board.n; row++) {
    const inRow = cells.slice(row * board.n, (row + 1) * board.n);
    grid.append(
      el("div", { role: "row" }, ...inRow.map(({ button }) => el("div", { role: "gridcell" }, button))),
    );
  }
  grid.addEventListener("pointerleave", () => options.point(null, "mouse"));
  grid.addEventListener("focusout", () => options.point(null, "keyboard"));

  // The squares begin at the drawing's origin, and the numbers lie before it.
  const view = svg.viewBox.baseVal;
  const percent = (part: number, whole: number): string => `${(100 * part) / whole}%`;
  grid.style.left = percent(-view.x, view.width);
  grid.style.top = percent(-view.y, view.height);
  grid.style.width = percent(side * board.n, view.width);
  grid.style.height = percent(side * board.n, view.height);
  svg.setAttribute("aria-hidden", "true");
  svg.after(grid);
  return cells;
}

/** Returns the index of the square that a key leads to. */
function destination(event: KeyboardEvent, index: number, n: number): number | undefined {
  if (event.altKey || event.metaKey) return undefined;
  const col = index % n;
  const moves: Record<string, number> = {
    ArrowLeft: col > 0 ? index - 1 : index,
    ArrowRight: col < n - 1 ? index + 1 : index,
    ArrowUp: index >= n ? index - n : index,
    ArrowDown: index + n < n * n ? index + n : index,
    Home: event.ctrlKey ? 0 : index - col,
    End: event.ctrlKey ? n * n - 1 : index - col + n - 1,
  };
  return moves[event.key];
}
