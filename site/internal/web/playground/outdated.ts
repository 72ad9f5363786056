import { el, t } from "../shared";
import type { Cell } from "./cell";
import type { Lesson } from "./lesson";

/** Says that a result is out of date where the strip cannot: on paper, and over an open player. */
export function outdated(cell: Cell, lesson: Lesson): void {
  const mark = (where: string): HTMLElement =>
    el("p", { class: `run-notice outdated-${where}`, "data-text": t("run.outdated") });
  cell.status.element.before(mark("print"));
  cell.element.querySelector(".cell-player")?.before(mark("player"));
  // The helper, which says what an edit reaches, may be long in coming. Until then it may reach any later cell.
  cell.onEdit.push((): void => {
    const cells = [...lesson.cells.values()];
    for (const later of cells.slice(cells.indexOf(cell))) {
      later.element.classList.toggle("unsettled", later.hasResult);
    }
  });
}
