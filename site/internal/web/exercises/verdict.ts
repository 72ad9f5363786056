import type { Cell, Result } from "../playground/cell";
import type { Lesson } from "../playground/lesson";
import type { Failure } from "../playground/protocol";
import { t } from "../shared";
import { markSolved } from "./progress";

/** Takes note of how an exercise's check went, and tells the reader. */
export function verdict(cell: Cell, lesson: Lesson): void {
  const { id } = cell.data;
  cell.onResult.push(({ purpose, stopped, passed, failure }: Result): void => {
    if (purpose !== "check" || stopped) return;
    if (passed) {
      markSolved(id);
      cell.message = ["good", t("exercise.passed")];
      return;
    }
    const text = t(refusal(failure, lesson.notebook.cells.find(({ checkOf }) => checkOf === id)?.id));
    // A right answer may fail because of an experiment that the reader has forgotten.
    const edited = lesson.editedBefore(id).join(", ");
    cell.message = ["bad", edited ? `${text} ${t("exercise.other-edits", edited)}` : text];
  });
}

function refusal(failure: Failure | undefined, check: string | undefined): string {
  if (!failure) return "exercise.refused";
  // Errors in the check alone mean that it cannot call the answer.
  const mismatch =
    failure.cause === "compile-error" && failure.places?.every((place) => place.cell === check);
  return mismatch ? "exercise.mismatch" : "exercise.failed";
}
