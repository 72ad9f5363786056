import type { Rendered } from "../playground/protocol";
import type { Tone } from "../playground/status";
import { t } from "../shared";
import { markSolved } from "./progress";

/** Takes note of how an exercise's check went, and returns what to tell the reader. */
export function judge(exercise: string, check: string, { passed, failure }: Rendered): [Tone, string] {
  if (passed) {
    markSolved(exercise);
    return ["good", t("exercise.passed")];
  }
  if (!failure) return ["bad", t("exercise.refused")];
  // Errors in the check alone mean that it cannot call the answer.
  const mismatch =
    failure.cause === "compile-error" && failure.places?.every((place) => place.cell === check);
  return ["bad", t(mismatch ? "exercise.mismatch" : "exercise.failed")];
}
