// The buttons of a cell. The launcher makes them, and the editor's script acts on them.

export type Action = "edit" | "run" | "check" | "stop" | "reset" | "download" | "edit-input" | "reset-input";

/** What the editor's script offers once it has loaded. */
export interface Playground {
  /** The caret, if given, is where in the code the reader clicked. */
  act(cell: string, action: Action, caret?: number): void;
}

declare global {
  interface Window {
    boardbookPlayground?: () => Promise<Playground>;
  }
}
