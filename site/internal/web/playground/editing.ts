// Edit, Format and Reset.
import { t } from "../shared";
import type { Cell } from "./cell";
import type { Lesson } from "./lesson";
import { smallButton } from "./status";

export function editing(cell: Cell, lesson: Lesson): void {
  const { code } = cell;
  const { toolchain } = lesson;
  if (!code) return;

  cell.commands.edit = (caret?: number): Promise<void> => {
    code.open(caret);
    cell.update();
    return cell.load(toolchain.load());
  };

  cell.commands.format = async (): Promise<void> => {
    await cell.load(toolchain.helper.get());
    const { text } = code;
    const { code: neat, line = 1, error = "" } = await toolchain.ask("format", { code: text });
    if (text !== code.text) return; // the reader has typed on
    if (neat === undefined) {
      code.mirror.markFaults([line]);
      cell.remark = ["bad", t("run.unformatted", line, error)];
    } else {
      code.replace(neat);
      cell.remark = ["good", t("run.formatted")];
    }
  };

  cell.commands.reset = (): void => {
    cell.current?.control.abort();
    cell.current = null;
    const edits = cell.texts.filter(({ edited }) => edited).map((edit) => [edit, edit.text] as const);
    for (const [edit] of edits) edit.reset();
    code.mirror.markFaults([]);
    const undo = smallButton("undo", t("run.undo"), (): void => {
      for (const [edit, text] of edits) {
        edit.open();
        edit.replace(text);
      }
    });
    cell.message = null;
    const said = edits[0]?.[0] === code ? "run.was-reset" : "input.was-reset";
    // The second click of a double click finds no edits, and leaves the first one's Undo.
    if (edits.length > 0) cell.remark = ["plain", t(said), undo];
    else if (!undo.isEqualNode(cell.remark?.[2] || null)) cell.remark = null;
    if (cell.output.replaced) {
      cell.output.restore();
      cell.fingerprint = "";
      cell.announce();
    }
    lesson.changed();
  };
}
