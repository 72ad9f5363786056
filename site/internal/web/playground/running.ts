// Run, Check and Stop.
import type { Outcome, Rendered } from "../generated/helper";
import { loadFeature, messageOf, reloadIfReplaced, t } from "../shared";
import type { Cell, Result, Run } from "./cell";
import { execute, record } from "./execute";
import type { Lesson } from "./lesson";
import { throttle } from "./output";
import type { Tone } from "./status";

export function running(cell: Cell, lesson: Lesson): void {
  for (const purpose of ["run", "check"] as const) {
    cell.commands[purpose] = (): void => {
      void run(cell, lesson, purpose);
      cell.status.reveal();
    };
  }
  cell.commands["run-in-place"] = () => run(cell, lesson, "run");
  cell.commands.stop = (): void => {
    cell.current?.control.abort();
    if (cell.current?.started) return; // the run ends itself, and shows what was printed
    cell.current = null;
    cell.remark = ["plain", t("run.stopped")];
    cell.status.show("plain", t("run.stopped"));
  };
}

/** Runs the cell or its check, in place of any run under way. Resolves to false if it was cut short. */
export async function run(cell: Cell, lesson: Lesson, purpose: "run" | "check"): Promise<boolean> {
  const { toolchain } = lesson;
  const { id, player } = cell.data;
  cell.current?.control.abort();
  const mine: Run = { control: new AbortController(), started: false, text: t("run.compiling") };
  const { signal } = mine.control;
  cell.current = mine;
  cell.remark = null;
  cell.update();
  let ended = false;
  const render = async (outcome: Outcome): Promise<Rendered> => {
    const rendered = await toolchain.ask("render", outcome);
    if (rendered.chess) await loadFeature("boards");
    return rendered;
  };
  const stream = throttle(async (output: string): Promise<void> => {
    // A helper that has failed is reported by the last rendering.
    const rendered = ended ? null : await render({ output }).catch(() => null);
    if (!rendered || ended || cell.current !== mine) return;
    cell.output.show(rendered.html);
    cell.element.classList.add("streaming");
  });
  const onOutput = (output: string): void => {
    if (!mine.started) {
      mine.started = true;
      mine.text = t("run.running");
      for (const listener of cell.onStart) listener(mine);
      cell.update();
    }
    stream(output);
  };
  const onLoading = (work: Promise<unknown>): Promise<void> => cell.load(work, () => cell.current === mine);
  try {
    await onLoading(Promise.race([toolchain.load(), toolchain.helper.get()])); // assembling needs no compiler
    if (cell.current !== mine) return false;
    const edits = lesson.edits();
    cell.output.invalidate();
    const { outcome, fingerprint } = await execute(toolchain, {
      cell: id,
      purpose,
      edits,
      signal,
      onOutput,
      onLoading,
    });
    ended = true;
    const rendered = await render(outcome);
    if (cell.current !== mine) return false;
    const result = { ...rendered, purpose, edits, stopped: signal.aborted };
    cell.output.show(result.html);
    cell.fingerprint = fingerprint;
    cell.stale = false;
    cell.message = summary(cell, result);
    for (const listener of cell.onResult) listener(result);
    const onUnwatched = (names: string[]): void => {
      cell.remark = ["warn", t("exercise.unwatched", names.join(", "))];
      cell.update();
    };
    const edited = Object.keys(edits).length > 0;
    cell.announce(
      player && edited ? { record: () => record(toolchain, { cell: id, edits, onUnwatched }) } : {},
    );
    lesson.changed();
    return !result.stopped;
  } catch (error) {
    await reloadIfReplaced();
    if (cell.current === mine) cell.remark = ["bad", t("run.load-failed", messageOf(error))];
    return false;
  } finally {
    ended = true;
    if (cell.current === mine) cell.current = null;
    cell.update();
  }
}

function summary(cell: Cell, { stopped, failure, html }: Result): [Tone, string] {
  if (stopped) return ["plain", t("run.stopped")];
  if (!failure) return ["good", t(html ? "run.done" : "run.done-silently")];
  return failure.cause === cell.data.expect ? ["plain", t("run.expected")] : ["bad", t("run.failed")];
}
