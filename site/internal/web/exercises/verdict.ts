import type { Lesson } from "../playground/lesson";
import type { Failure, Rendered } from "../playground/protocol";
import type { Tone } from "../playground/status";
import { t } from "../shared";
import { markSolved } from "./progress";

/** Takes note of how an exercise's check went, and returns what to tell the reader. */
export function judge(exercise: string, rendered: Rendered, lesson: Lesson): [Tone, string] {
  if (rendered.passed) {
    markSolved(exercise);
    return ["good", t("exercise.passed")];
  }
  const verdict = t(refusal(rendered.failure, lesson.checkOf(exercise)));
  // A right answer may fail because of an experiment that the reader has forgotten.
  const edited = lesson.editedBefore(exercise);
  return ["bad", edited.length > 0 ? `${verdict} ${t("exercise.other-edits", edited.join(", "))}` : verdict];
}

function refusal(failure: Failure | undefined, check: string): string {
  if (!failure) return "exercise.refused";
  // Errors in the check alone mean that it cannot call the answer.
  const mismatch =
    failure.cause === "compile-error" && failure.places?.every((place) => place.cell === check);
  return mismatch ? "exercise.mismatch" : "exercise.failed";
}
