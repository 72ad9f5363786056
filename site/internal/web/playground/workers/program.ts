// Runs one compiled program. The page ends the worker, whether or not the program has finished.
import { messageOf } from "../../shared/attempt";
import type { Ending, Job } from "../protocol";
import { FileSystem } from "./filesystem";
import { type Go, loadRuntime, newGo } from "./go";

let ended = false;

function end(ending: Ending): void {
  if (!ended) self.postMessage(ending);
  ended = true;
}

/** Reports an exception that came out of WebAssembly, such as the overflow of the browser's own stack. */
export function crash(error: unknown): void {
  end({ crash: messageOf(error) });
}

/** Posts output as it is written: a program that spins would never let a timer flush it. */
function printer(limit: number): (bytes: Uint8Array) => void {
  const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  let room = limit;
  return (bytes: Uint8Array): void => {
    if (ended) return;
    self.postMessage(decoder.decode(bytes.subarray(0, room), { stream: true }));
    room -= bytes.length;
    if (room < 0) end({ cause: "output-limit" });
  };
}

/** Go tells its host each time that its memory has grown. */
function limitMemory(go: Go, limit: number): void {
  const imports = go.importObject.gojs;
  const grown = imports["runtime.resetMemoryDataView"];
  imports["runtime.resetMemoryDataView"] = (stackPointer: number): void => {
    grown?.(stackPointer);
    if (go.mem.byteLength <= limit) return;
    end({ cause: "memory-limit" });
    throw new Error("memory limit");
  };
}

/**
 * Go waits for ever when all its goroutines sleep, because a browser might yet send an event. Here none can
 * come, and the event with id 0 makes it report the deadlock.
 */
function reportDeadlock(go: Go): void {
  setInterval((): void => {
    if (ended || go._scheduledTimeouts.size > 0) return;
    go._pendingEvent = { id: 0 };
    go._resume();
  }, 50);
}

export async function run({ runtime, wasm, mark, limits, input, files }: Job): Promise<void> {
  const system = new FileSystem(printer(limits.output), new TextEncoder().encode(input));
  // Two files with the same content come as one array, and the program may write to either.
  for (const { name, bytes } of files) system.put(name, bytes.slice());
  loadRuntime(runtime, system);
  const go = newGo(["main"], {
    BOARDBOOK_RECORDS: mark,
    GOMEMLIMIT: String(Math.floor(limits.memory * 0.75)),
    TMPDIR: "/",
  });
  go.exit = (status: number): void => end({ status });
  limitMemory(go, limits.memory);
  const { instance } = await WebAssembly.instantiate(wasm, go.importObject);
  reportDeadlock(go);
  await go.run(instance);
}
