// Saves a cell as a program that runs on the reader's own computer.
import { messageOf, t } from "../shared";
import type { Cell } from "./cell";
import type { Lesson } from "./lesson";
import { pack } from "./module";
import type { Edits } from "./protocol";
import { saveFile } from "./save";
import type { Tone } from "./status";
import type { Toolchain } from "./toolchain";

export function takeaway(cell: Cell, lesson: Lesson): void {
  cell.commands.download = async (): Promise<void> => {
    await cell.load(lesson.toolchain.helper.get());
    cell.remark = await saveProgram(lesson.toolchain, cell.data.id, cell.code?.text ?? "", lesson.edits());
  };
}

/** Saves the cell, whose text is code, and returns what to tell the reader. Whatever fails, the code is saved. */
async function saveProgram(
  toolchain: Toolchain,
  cell: string,
  code: string,
  edits: Edits,
): Promise<[Tone, string]> {
  const { source, failure } = await toolchain.ask("assemble", { edits, cell, purpose: "download" });
  if (failure) {
    saveFile(`${cell}.go`, `${code}\n`);
    return ["warn", t("run.downloaded-bare")];
  }
  try {
    const { zip, command } = await pack(toolchain, edits, cell);
    const zipped = zip.length > 0;
    const name = `${cell}.${zipped ? "zip" : "go"}`;
    saveFile(name, zipped ? zip : source);
    if (command) return ["plain", t("run.downloaded-data", name, command)];
    return ["plain", t(zipped ? "run.downloaded-module" : "run.downloaded", name)];
  } catch (error) {
    saveFile(`${cell}.go`, source);
    return ["warn", t("run.downloaded-alone", messageOf(error))];
  }
}
