// The Share button of an edited cell.
import type { Cell } from "../playground/cell";
import type { Lesson } from "../playground/lesson";
import type { Edits } from "../playground/protocol";
import { type Extra, smallButton } from "../playground/status";
import { el, t } from "../shared";
import { encode } from "./link";

/** Returns the cell's own edits, and those without which it would be another program. */
async function editsFor(cell: Cell, lesson: Lesson): Promise<Edits> {
  const { toolchain } = lesson;
  const { id } = cell.data;
  const all = lesson.edits();
  const own = cell.texts.map(({ place }) => place.id);
  const only = (keep: (id: string) => boolean): Edits =>
    Object.fromEntries(Object.entries(all).filter(([other]) => own.includes(other) || keep(other)));
  try {
    await cell.load(toolchain.helper.get());
    const { failure } = await toolchain.ask("assemble", { edits: all, cell: id, purpose: "download" });
    if (failure) throw new Error(failure.cause);
    const program = async (edits: Edits): Promise<unknown> =>
      (await toolchain.ask("fingerprints", { edits }))[id];
    const wanted = await program(all);
    const needed = new Set(Object.keys(all));
    for (const other of Object.keys(all)) {
      needed.delete(other);
      if ((await program(only((kept) => needed.has(kept)))) !== wanted) needed.add(other);
    }
    return only((other) => needed.has(other));
  } catch {
    // With no program to compare, any edit that the cell can see may matter.
    return only((other) => lesson.editedBefore(id).includes(other));
  }
}

export function sharing(cell: Cell, lesson: Lesson): void {
  const share = async (): Promise<void> => {
    const fragment = await encode({ cell: cell.data.id, edits: await editsFor(cell, lesson) });
    if (!fragment) {
      cell.remark = ["bad", t("run.share-long")];
      return cell.update();
    }
    const value = new URL(fragment, location.href).href;
    const field = el("input", {
      class: "share-link",
      readonly: true,
      value,
      "aria-label": t("run.share-link"),
    });
    const copied = await navigator.clipboard?.writeText(value).then(
      () => true,
      () => false,
    );
    cell.remark = ["plain", t(copied ? "run.share-copied" : "run.share-copy"), field];
    cell.update();
    field.focus();
    field.select();
  };
  cell.extras.push((): Extra => cell.edited && smallButton("share", t("run.share"), () => void share()));
}
