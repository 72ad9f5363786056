// What the page and its workers say to each other.

/** A cell as notebook.Cell encodes it; only the fields that scripts read are named. */
export interface CellData {
  id: string;
  code: string;
  mode?: "norun" | "hide" | "exercise";
  expect?: string;
  player?: object;
  solutionOf?: string;
  checkOf?: string;
}

export interface NotebookData {
  cells: CellData[];
  labels: Record<string, string>;
}

/** The reader's code, by cell id. */
export type Edits = Record<string, string>;

/** A run of source text, with its class; plain text has an empty class. */
export type Token = [className: string, text: string];

/** Which of a cell's programs is meant: its own, its exercise's check, or its player's recording. */
export type Purpose = "run" | "check" | "record";

export interface Failure {
  cause: string;
  message?: string;
  places?: { cell: string; line: number; text: string }[];
}

export interface Limits {
  milliseconds: number;
  output: number;
  memory: number;
  /** The program is meant to run out of time, and then shows only a notice, as it does in a build. */
  endless: boolean;
}

/** How a program ended: with an exit status, or stopped from outside. */
export type Ending =
  { status: number } | { cause: "timeout" | "output-limit" | "memory-limit" | "stopped" } | { crash: string };

/** What to render. With only output, the program is still running. */
export interface Outcome {
  output?: string;
  ending?: Ending;
  failure?: Failure;
  /** What the compiler or linker said, and the packages that it had. */
  compiler?: string;
  packages?: string[];
}

export interface Rendered {
  html: string;
  failure?: Failure;
  passed: boolean;
}

/** The operations of the Go package helper: what each takes, and what it gives. */
export interface Operations {
  open: [NotebookData & { mark: string }, null];
  highlight: [{ code: string }, Token[]];
  format: [{ code: string }, { code: string } | { line: number; error: string }];
  fingerprints: [{ edits: Edits }, Record<string, string>];
  assemble: [
    { edits: Edits; cell: string; purpose: Purpose | "download" },
    { source: string; fingerprint: string; limits: Limits; failure?: Failure },
  ];
  /** The lesson's Go module and the program's own are zip archives in base64. */
  pack: [{ name: string; source: string; lesson: string }, { zip?: string; error?: string }];
  render: [Outcome, Rendered];
  recording: [Outcome, { recording?: unknown; error?: string }];
}

export interface HelperApi {
  start(runtime: string, helper: Blob): Promise<void>;
  ask(operation: string, request: string): Promise<string>;
}

export interface Hook {
  flag: string;
  source: string;
}

export interface CompilerApi {
  start(runtime: string, compile: Blob, link: Blob, archives: Blob[], hook: Hook): Promise<void>;
  build(
    source: string,
  ): Promise<{ wasm: Uint8Array<ArrayBuffer> } | { compiler: string; packages: string[] }>;
}

/** The one message that a program's worker receives. It answers with strings of output, and then an Ending. */
export interface Job {
  runtime: string;
  wasm: Uint8Array<ArrayBuffer>;
  mark: string;
  limits: Limits;
}
