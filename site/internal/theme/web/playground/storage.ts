// The reader's records in localStorage: one key for each cell or exercise. docs/playground.md gives the format.
import { config } from "../shared";

type Kind = "edit" | "solved";

/** The version of the format that this script reads and writes. */
const version = 1;

/** Why a record was not written: a later version of the format holds its place, or storage is full or blocked. */
export type Refusal = "newer" | "unavailable";

function prefix(kind: Kind): string {
  return `${["boardbook", kind, config.book, config.lesson].map(encodeURIComponent).join(":")}:`;
}

/** Returns the id that a key of this lesson stands for, or null for any other key. */
export function idOf(kind: Kind, key: string | null): string | null {
  return key?.startsWith(prefix(kind)) ? decodeURIComponent(key.slice(prefix(kind).length)) : null;
}

/** Returns the ids of this lesson's records. */
export function storedIDs(kind: Kind): string[] {
  try {
    return Object.keys(localStorage)
      .flatMap((key) => idOf(kind, key) ?? [])
      .sort();
  } catch {
    return [];
  }
}

function parse(text: string | null): Record<string, unknown> {
  try {
    return Object(JSON.parse(text ?? ""));
  } catch {
    return {};
  }
}

/** Returns a record, or null if there is none in this version of the format. */
export function read(kind: Kind, id: string): Record<string, unknown> | null {
  try {
    const record = parse(localStorage.getItem(prefix(kind) + encodeURIComponent(id)));
    return record.version === version ? record : null;
  } catch {
    return null;
  }
}

/** Writes a record, or removes it if fields is null. What this script cannot read, it never destroys. */
export function write(kind: Kind, id: string, fields: object | null): Refusal | null {
  try {
    const key = prefix(kind) + encodeURIComponent(id);
    const old = localStorage.getItem(key);
    const found = parse(old).version;
    if (typeof found === "number" && found > version) return "newer";
    if (old !== null && found !== version) localStorage.setItem(`damaged:${key}`, old);
    if (fields) localStorage.setItem(key, JSON.stringify({ version, ...fields }));
    else localStorage.removeItem(key);
    return null;
  } catch {
    return "unavailable";
  }
}
