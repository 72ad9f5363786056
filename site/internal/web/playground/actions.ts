// The buttons of a cell. The launcher makes them, and the editor's script acts on them.

export type Action = "edit" | "run" | "check" | "stop" | "reset" | "download" | "edit-input" | "reset-input";

/** What the editor's script offers once it has loaded. */
export interface Playground {
  /** The caret, if given, is where in the code the reader clicked. */
  act(cell: string, action: Action, caret?: number): void;
  /** Returns the reader's code and inputs, by the ids of their drafts. */
  edits(): Record<string, string>;
  /** Puts edits in their cells, and keeps those that they replace. Returns false if one could not be kept. */
  adopt(edits: Record<string, string>): boolean;
  /** Returns the lesson's Go module with the reader's edits, zipped. */
  module(): Promise<Uint8Array<ArrayBuffer>>;
}
