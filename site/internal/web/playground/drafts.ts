// The reader's versions of a cell. There is one for each version by the author that the reader has edited,
// so a change to the book never makes one draft overwrite another.
import { type Place, type Refusal, read, write } from "./storage";

export interface Draft {
  /** The author's code from which the reader started. */
  base: string;
  code: string;
}

function isDraft(value: unknown): value is Draft {
  const { base, code } = Object(value) as Partial<Draft>;
  return typeof base === "string" && typeof code === "string";
}

export function draftsIn(record: Record<string, unknown> | null): Draft[] {
  return Array.isArray(record?.drafts) ? record.drafts.filter(isDraft) : [];
}

export function loadDrafts(cell: Place): Draft[] {
  return draftsIn(read("edit", cell));
}

/** Sets the code of the drafts with these bases, in one write. Code that equals its base is no draft. */
export function saveDrafts(cell: Place, ...changed: Draft[]): Refusal | null {
  const drafts = loadDrafts(cell)
    .filter((old) => !changed.some((draft) => draft.base === old.base))
    .concat(changed.filter((draft) => draft.code !== draft.base));
  return write("edit", cell, drafts.length > 0 ? { drafts } : null);
}
