// The files that a program finds in its folder. Each is fetched when a run first needs it.
import type { File } from "../generated/helper";
import type { Job } from "../playground/protocol";
import { config, t } from "../shared";

const fetched = new Map<string, Uint8Array<ArrayBuffer>>();

/** A file lies beside the lesson's data, and is named by its content. */
async function fetchFile({ name, sum, size }: File): Promise<Uint8Array<ArrayBuffer>> {
  const response = await fetch(new URL(`${sum}.bin`, new URL(config.notebook ?? "", document.baseURI)));
  const bytes = new Uint8Array(await response.arrayBuffer());
  // A network's login page may come in its place.
  if (!response.ok || bytes.length !== size) throw new Error(t("run.unfetched", name));
  return bytes;
}

export function fetchFiles(files: File[]): Promise<Job["files"]> {
  return Promise.all(
    files.map(async (file) => {
      const bytes = fetched.get(file.sum) ?? (await fetchFile(file));
      fetched.set(file.sum, bytes);
      return { name: file.name, bytes };
    }),
  );
}
