import type { Cell, Run } from "../playground/cell";
import type { Lesson } from "../playground/lesson";
import { t } from "../shared";

const patience = 4000; // milliseconds

/** Hints that a run of the reader's code may never end, long before the time limit says so. */
export function endless(cell: Cell, lesson: Lesson): void {
  cell.onStart.push((run: Run): void => {
    if (!cell.edited && lesson.editedBefore(cell.data.id).length === 0) return;
    setTimeout((): void => {
      run.text = t("exercise.endless");
      if (cell.current === run) cell.update();
    }, patience);
  });
}
