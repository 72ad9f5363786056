// The glue to Go's wasm_exec.js.
import type { FileSystem } from "./filesystem";

export interface Go {
  argv: string[];
  env: Record<string, string>;
  exit: (status: number) => void;
  exited: boolean;
  importObject: { gojs: Record<string, (stackPointer: number) => void> };
  mem: DataView;
  run(instance: WebAssembly.Instance): Promise<void>;
  _scheduledTimeouts: Map<number, number>;
  _pendingEvent: { id: number } | null;
  _resume(): void;
}

declare function importScripts(url: string): void;

const scope = globalThis as unknown as { Go: new () => Go; fs: FileSystem; process: { cwd(): string } };

/** Loads wasm_exec.js into this worker, with the file system that its programs will see. */
export function loadRuntime(url: string, fs: FileSystem): void {
  scope.fs = fs;
  importScripts(url);
  scope.process.cwd = (): string => "/";
}

/** Returns the host of one run of one program. */
export function newGo(argv: string[], env: Record<string, string>): Go {
  return Object.assign(new scope.Go(), { argv, env });
}

/** Cancels the timers of a program that has exited; they would throw, and hold on to its memory. */
export function release(go: Go): void {
  for (const timer of go._scheduledTimeouts.values()) clearTimeout(timer);
}
