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
    const { edited, text } = code;
    code.replace(code.author);
    code.mirror.markFaults([]);
    const undo = smallButton("undo", t("run.undo"), (): void => {
      code.open();
      code.replace(text);
    });
    cell.message = null;
    cell.remark = edited ? ["plain", t("run.was-reset"), undo] : null;
    if (cell.output.replaced) {
      cell.output.restore();
      cell.fingerprint = "";
      cell.announce();
    }
    lesson.changed();
  };
}
