// What the page and its workers say to each other.
import type { Limits } from "../generated/helper";
import type { Hook } from "../generated/manifest";

export type * from "../generated/helper";

/** A run of source text, with its class; plain text has an empty class. */
export type Token = readonly [className: string, text: string];

/** A worker that compiles its largest file while that is being fetched. */
export interface Receiver {
  receive(piece: Uint8Array<ArrayBuffer>): Promise<void>;
}

export interface HelperApi extends Receiver {
  /** Takes the rest of the helper's file. */
  start(runtime: string, rest: Blob): Promise<void>;
  ask(operation: string, request: string): Promise<string>;
}

/** The file that a tool has made, or what it printed when it failed. */
export type Built = { file: Uint8Array<ArrayBuffer> } | { compiler: string; packages: string[] };

export interface CompilerApi extends Receiver {
  start(runtime: string, link: Blob): Promise<void>;
  /** Takes the rest of the compiler's file. The packages are all that can be imported, whether they have been added or not. */
  addCompiler(rest: Blob, hook: Hook, packages: string[]): Promise<void>;
  addArchives(pack: Blob): Promise<void>;
  rehearse(): Promise<void>;
  /** Needs only the archives of the packages that the source imports. */
  compile(source: string): Promise<Built>;
  link(object: Uint8Array<ArrayBuffer>): Promise<Built>;
}

/** The one message that a program's worker receives. It answers with strings of output, and then an Ending. */
export interface Job {
  runtime: string;
  wasm: Uint8Array<ArrayBuffer>;
  mark: string;
  limits: Limits;
  input: string;
  files: { name: string; bytes: Uint8Array<ArrayBuffer> }[];
}
