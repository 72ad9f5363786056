import type { Cell, Result } from "../playground/cell";
import type { Lesson } from "../playground/lesson";
import type { Failure } from "../playground/protocol";
import { smallButton } from "../playground/status";
import { t } from "../shared";

/** When a run fails because of an edit to an earlier cell, names that edit and offers to undo it. */
export function culprits(cell: Cell, lesson: Lesson): void {
  let blamed: Cell[] = [];
  let latest: Result | undefined;

  cell.onResult.push(async (result: Result): Promise<void> => {
    latest = result;
    blamed = [];
    const found = await blame(cell, lesson, result).catch(() => []); // the failure itself is shown already
    if (latest !== result || found.length === 0) return;
    blamed = found;
    // A verdict names the edits itself.
    if (result.purpose === "run") {
      const names = found.map(({ data }) => data.id).join(", ");
      cell.message = ["bad", `${t("run.failed")} ${t("exercise.culprit", names)}`];
    }
    cell.update();
  });

  const undo = (culprit: Cell): HTMLElement =>
    smallButton("undo-edit", t("exercise.undo-edit", culprit.data.id), async (): Promise<void> => {
      await culprit.act("reset"); // which can be undone in its turn
      await cell.act(latest?.purpose === "check" ? "check" : "run");
    });
  cell.extras.push(() => {
    const nearest = blamed.filter(({ edited }) => edited).pop();
    return nearest && !cell.stale && undo(nearest);
  });
}

/** Returns the edited cells that are part of the failed program, and that the failure may come from. */
async function blame(cell: Cell, lesson: Lesson, { failure, edits, stopped }: Result): Promise<Cell[]> {
  const { id, expect } = cell.data;
  if (!failure || stopped || failure.cause === expect) return [];
  const program = async (without: string): Promise<string | undefined> => {
    const { [without]: _, ...others } = edits;
    return (await lesson.toolchain.ask("fingerprints", { edits: others }))[id];
  };
  const found: Cell[] = [];
  for (const earlier of lesson.editedBefore(id)) {
    const suspect = lesson.cells.get(earlier);
    if (!suspect || (cell.edited && !pointsAt(failure, suspect))) continue;
    if (pointsAt(failure, suspect) || (await program(earlier)) !== (await program(""))) found.push(suspect);
  }
  return found;
}

/** Whether the failure is in the suspect's code, or misses a name that the edit took out of it. */
function pointsAt({ places = [] }: Failure, { data, code }: Cell): boolean {
  const has = (text: string | undefined, name: string): boolean =>
    text?.split(/[^\p{L}\p{N}_]+/u).includes(name) ?? false;
  return places.some(({ cell, text }) => {
    const name = /^undefined: (\S+)/.exec(text)?.[1];
    return cell === data.id || (name !== undefined && has(code?.author, name) && !has(code?.text, name));
  });
}
