import { el } from "../shared";
import type { Cell, Result } from "./cell";
import type { Lesson } from "./lesson";

/** After a run of the reader's code, marks the lines at fault, and makes each place in the output lead to its line. */
export function faults(cell: Cell, lesson: Lesson): void {
  cell.onResult.push(({ failure, edits }: Result): void => {
    if (Object.keys(edits).length === 0) return;
    const own = (failure?.places ?? [])
      .filter((place) => place.cell === cell.data.id)
      .map(({ line }) => line);
    cell.code?.mirror.markFaults(failure?.cause === "panic" ? own.slice(0, 1) : own);
    for (const place of cell.output.element.querySelectorAll<HTMLElement>("[data-place]")) {
      const target = lesson.cells.get(place.dataset.place ?? "");
      const line = Number(place.dataset.line);
      const where = place.querySelector("span");
      if (!target?.code || !line || !where) continue;
      const onclick = (): void => {
        target.code?.goTo(line);
        target.update();
      };
      where.replaceChildren(el("button", { type: "button", class: "run-place", onclick }, where.textContent));
    }
  });
}
