import type { Cell, Result } from "../playground/cell";
import type { Lesson } from "../playground/lesson";
import { t } from "../shared";
import { markSolved } from "./progress";

/** Takes note of how an exercise's check went, and tells the reader. */
export function verdict(cell: Cell, lesson: Lesson): void {
  const { id } = cell.data;
  cell.onResult.push((result: Result): void => {
    const { purpose, stopped, passed, state } = result;
    if (purpose !== "check" || stopped) return;
    if (passed) {
      markSolved(id);
      cell.message = ["good", t("exercise.passed")];
      return;
    }
    const sentences = [t(refusal(result, lesson.notebook.cells.find(({ checkOf }) => checkOf === id)?.id))];
    if (state) sentences.push(t("exercise.state", state.join(", ")));
    // A right answer may fail because of an experiment that the reader has forgotten.
    const edited = lesson.editedBefore(id).join(", ");
    if (edited) sentences.push(t("exercise.other-edits", edited));
    cell.message = ["bad", sentences.join(" ")];
  });
}

function refusal({ failure, refused }: Result, check: string | undefined): string {
  if (!failure) return refused ? "exercise.refused" : "exercise.unfinished";
  if (failure.cause === "timeout") return "exercise.too-slow";
  // Errors in the check alone mean that it cannot call the answer.
  const mismatch =
    failure.cause === "compile-error" && failure.places?.every((place) => place.cell === check);
  return mismatch ? "exercise.mismatch" : "exercise.failed";
}
