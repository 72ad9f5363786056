import { t } from "../shared";
import type { Cell } from "./cell";
import type { Lesson } from "./lesson";
import { run } from "./running";
import { type Extra, smallButton } from "./status";

/** An edited cell offers to run the stale cells after it in turn, until the reader stops one. */
export function catchUp(cell: Cell, lesson: Lesson): void {
  const staleAfter = (): Cell[] => {
    const cells = [...lesson.cells.values()];
    return cells.slice(cells.indexOf(cell) + 1).filter((later) => later.stale);
  };
  const runAll = async (): Promise<void> => {
    // The strip keeps a button that looks the same, so one button serves every cell in turn.
    let later: Cell;
    const stop = smallButton("stop-update", t("run.stop"), () => void later.act("stop"));
    for (later of staleAfter()) {
      cell.task = [t("run.updating", later.data.id), stop];
      cell.update();
      if (later.stale && !(await run(later, lesson, "run"))) break;
    }
    cell.task = null;
    cell.update();
  };
  cell.extras.push((): Extra => {
    const count = cell.code?.edited ? staleAfter().length : 0;
    return count > 0 && smallButton("update", t("run.update-later", count), () => void runAll());
  });
}
