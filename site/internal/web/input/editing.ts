// Edit input and Reset input.
import type { Cell } from "../playground/cell";
import type { Lesson } from "../playground/lesson";
import { smallButton } from "../playground/status";
import { t } from "../shared";

export function editingInput(cell: Cell, lesson: Lesson): void {
  const { input } = cell;
  if (!input) return;

  cell.commands["edit-input"] = (caret?: number): Promise<void> => {
    input.open(caret);
    cell.update();
    return cell.load(lesson.toolchain.load());
  };

  cell.commands["reset-input"] = (): void => {
    if (!input.edited) return;
    const { text } = input;
    input.reset();
    const undo = smallButton("undo", t("run.undo"), (): void => {
      input.open();
      input.replace(text);
    });
    cell.remark = ["plain", t("input.was-reset"), undo];
  };
}
