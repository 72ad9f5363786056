// The lesson's Go module.
import { config } from "../shared";
import { fromBase64, toBase64 } from "./base64";
import type { Edits } from "./protocol";
import type { Toolchain } from "./toolchain";

/** Returns the author's module, as the helper takes it. */
export async function fetchModule(): Promise<string> {
  const response = await fetch(config.module ?? "");
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  return toBase64(new Uint8Array(await response.arrayBuffer()));
}

/** Returns the module with the edits in it, zipped. */
export async function editedModule(toolchain: Toolchain, edits: Edits): Promise<Uint8Array<ArrayBuffer>> {
  const lesson = await fetchModule();
  const { zip = "", error } = await toolchain.ask("repack", { edits, lesson, folder: config.lesson });
  if (error) throw new Error(error);
  return fromBase64(zip);
}
