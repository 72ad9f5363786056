// Saves a cell as a program that runs on the reader's own computer.
import { t } from "../shared";
import { fromBase64 } from "./base64";
import type { Cell } from "./cell";
import type { Lesson } from "./lesson";
import { fetchModule } from "./module";
import type { Edits } from "./protocol";
import { messageOf } from "./rpc";
import { saveFile } from "./save";
import type { Tone } from "./status";
import type { Toolchain } from "./toolchain";

export function takeaway(cell: Cell, lesson: Lesson): void {
  cell.commands.download = async (): Promise<void> => {
    await cell.load(lesson.toolchain.helper.get());
    cell.remark = await saveProgram(lesson.toolchain, cell.data.id, cell.code?.text ?? "", lesson.edits());
  };
}

/** Returns the cell as a zipped Go module, or null if its one file is all that it needs. A command feeds it. */
async function pack(
  toolchain: Toolchain,
  cell: string,
  edits: Edits,
): Promise<{ zip: Uint8Array<ArrayBuffer> | null; command: string | undefined }> {
  const lesson = await fetchModule();
  const { zip, command, error } = await toolchain.ask("pack", { edits, cell, lesson });
  if (error) throw new Error(error);
  return { zip: zip ? fromBase64(zip) : null, command };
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
    const { zip, command } = await pack(toolchain, cell, edits);
    const name = `${cell}.${zip ? "zip" : "go"}`;
    saveFile(name, zip ?? source);
    if (command) return ["plain", t("run.downloaded-data", name, command)];
    return ["plain", t(zip ? "run.downloaded-module" : "run.downloaded", name)];
  } catch (error) {
    saveFile(`${cell}.go`, source);
    return ["warn", t("run.downloaded-alone", messageOf(error))];
  }
}
