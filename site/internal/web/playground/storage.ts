// The reader's records in localStorage: one key for each cell or exercise. docs/work.md gives the format.
import { config } from "../shared";
import { attempt } from "../shared/attempt";

/** A saved file may bring kinds that no script here knows, and they are kept like the others. */
type Kind = "edit" | "solved" | "ordered" | "played" | "answer" | "spare" | (string & {});

/** The version of the format that this script reads and writes. */
export const version = 1;

/** Why a record was not written: a later version of the format holds its place, or storage is full or blocked. */
export type Refusal = "newer" | "unavailable";

/** Names a cell or an exercise of the book. */
export interface Place {
  lesson: string;
  id: string;
}

/** A record, and where it belongs. */
export interface Entry extends Place {
  kind: string;
  value: Record<string, unknown>;
}

/** Returns the place of a cell or an exercise of this page. */
export function here(id: string): Place {
  return { lesson: config.lesson, id };
}

function keyOf(kind: Kind, { lesson, id }: Place): string {
  return ["boardbook", kind, config.book, lesson, id].map(encodeURIComponent).join(":");
}

/** Returns the place that a key stands for, or null if it is of another kind or another book. */
function placeOf(kind: Kind, key: string): Place | null {
  // A key that is not percent-encoded is not ours.
  const [lesson = "", id = ""] = attempt(() => key.split(":").slice(3).map(decodeURIComponent)) ?? [];
  return keyOf(kind, { lesson, id }) === key ? { lesson, id } : null;
}

/** Returns the id that a key of this lesson stands for, or null for any other key. */
export function idOf(kind: Kind, key: string | null): string | null {
  const place = placeOf(kind, key ?? "");
  return place?.lesson === config.lesson ? place.id : null;
}

const storedKeys = (): string[] => attempt(() => Object.keys(localStorage).sort()) ?? [];

/** Returns the places of this book's records. */
export function storedPlaces(kind: Kind): Place[] {
  return storedKeys().flatMap((key) => placeOf(kind, key) ?? []);
}

/** Returns the kinds of this book's records. */
export function storedKinds(): string[] {
  const kinds = new Set(storedKeys().map((key) => key.split(":")[1] ?? ""));
  return [...kinds].filter((kind) => storedPlaces(kind).length > 0).sort();
}

/** Returns this book's records, of every kind and version, but for those that are damaged. */
export function storedEntries(): Entry[] {
  return storedKinds()
    .flatMap((kind) =>
      storedPlaces(kind).map((place) => ({
        kind,
        ...place,
        value: parse(localStorage.getItem(keyOf(kind, place))),
      })),
    )
    .filter(({ value }) => Number.isInteger(value.version));
}

/** Returns the ids of this lesson's records. */
export function storedIDs(kind: Kind): string[] {
  return storedPlaces(kind).flatMap(({ lesson, id }) => (lesson === config.lesson ? [id] : []));
}

function parse(text: string | null): Record<string, unknown> {
  return Object(attempt(() => JSON.parse(text ?? "")));
}

/** Returns a record, or null if there is none in this version of the format. */
export function read(kind: Kind, place: Place): Record<string, unknown> | null {
  const record = parse(attempt(() => localStorage.getItem(keyOf(kind, place))) ?? null);
  return record.version === version ? record : null;
}

/** Writes a record, or removes it if fields is null. What this script cannot read, it never destroys. */
export function write(kind: Kind, place: Place, fields: object | null): Refusal | null {
  queueMicrotask(() => dispatchEvent(new CustomEvent("boardbook:stored", { detail: kind })));
  try {
    const key = keyOf(kind, place);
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

/** Calls back when this page or another may have changed a record. The kind is known only for this page's. */
export function whenStored(callback: (kind?: string) => void): void {
  addEventListener("boardbook:stored", (event) => callback((event as CustomEvent<string>).detail));
  for (const event of ["storage", "pageshow"]) addEventListener(event, () => callback());
}

/** Writes all of the records, or none. */
export function writeAll(entries: Entry[]): Refusal | null {
  const before: [key: string, text: string | null][] = [];
  try {
    for (const entry of entries) {
      const key = keyOf(entry.kind, entry);
      const old = localStorage.getItem(key);
      const refusal = write(entry.kind, entry, entry.value);
      if (!refusal) {
        before.unshift([key, old]);
        continue;
      }
      // Going backwards passes only through states that have fitted.
      for (const [written, text] of before) {
        if (text === null) localStorage.removeItem(written);
        else localStorage.setItem(written, text);
      }
      return refusal;
    }
    return null;
  } catch {
    return "unavailable";
  }
}
