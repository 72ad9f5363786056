// The lesson's Go module.

import { config } from "../shared";
import { fromBase64, toBase64 } from "./base64";
import type { Edits } from "./protocol";
import type { Toolchain } from "./toolchain";

/**
 * Returns the module with the edits in it, zipped. With a cell, the module has that alone, and is empty if one
 * file is all that the cell needs. The command feeds the cell, if it has anything to read.
 */
export async function pack(
  toolchain: Toolchain,
  edits: Edits,
  cell?: string,
): Promise<{ zip: Uint8Array<ArrayBuffer>; command: string | undefined }> {
  const response = await fetch(config.module ?? "");
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  const lesson = toBase64(new Uint8Array(await response.arrayBuffer()));
  const folder = cell ?? config.lesson;
  const { zip = "", command, error } = await toolchain.ask("pack", { edits, lesson, folder, cell });
  if (error) throw new Error(error);
  return { zip: fromBase64(zip), command };
}
