// Runs the Go package helper. It has a worker of its own, so that typing never waits for the compiler.
import type { HelperApi } from "../protocol";
import { unpack } from "../unpack";
import { FileSystem } from "./filesystem";
import { loadRuntime, newGo } from "./go";

/** Set by the helper's main function. It returns nothing if the helper has died. */
declare function boardbookHelper(operation: string, request: string): string | undefined;

let printed = "";

export const helper: HelperApi = {
  async start(runtime: string, file: Blob): Promise<void> {
    const decoder = new TextDecoder();
    loadRuntime(
      runtime,
      new FileSystem((bytes: Uint8Array): void => {
        printed += decoder.decode(bytes, { stream: true });
      }),
    );
    const go = newGo(["helper"], { GOGC: "400" });
    const { instance } = await WebAssembly.instantiate(await unpack(file), go.importObject);
    void go.run(instance);
  },

  async ask(operation: string, request: string): Promise<string> {
    const reply = boardbookHelper(operation, request);
    if (reply === undefined) throw new Error(printed.split("\n")[0]);
    return reply;
  },
};
