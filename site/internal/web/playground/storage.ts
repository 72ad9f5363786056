// The reader's records in localStorage: one key for each cell or exercise. docs/playground.md gives the format.
import { config } from "../shared";

type Kind = "edit" | "solved" | "ordered" | "played" | "answer";

/** The version of the format that this script reads and writes. */
const version = 1;

/** Why a record was not written: a later version of the format holds its place, or storage is full or blocked. */
export type Refusal = "newer" | "unavailable";

/** Names a cell or an exercise of the book. */
export interface Place {
  lesson: string;
  id: string;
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
  try {
    const [lesson = "", id = ""] = key.split(":").slice(3).map(decodeURIComponent);
    return keyOf(kind, { lesson, id }) === key ? { lesson, id } : null;
  } catch {
    return null; // not percent-encoded, so not ours
  }
}

/** Returns the id that a key of this lesson stands for, or null for any other key. */
export function idOf(kind: Kind, key: string | null): string | null {
  const place = placeOf(kind, key ?? "");
  return place?.lesson === config.lesson ? place.id : null;
}

/** Returns the places of this book's records. */
export function storedPlaces(kind: Kind): Place[] {
  try {
    return Object.keys(localStorage)
      .sort()
      .flatMap((key) => placeOf(kind, key) ?? []);
  } catch {
    return [];
  }
}

/** Returns the ids of this lesson's records. */
export function storedIDs(kind: Kind): string[] {
  return storedPlaces(kind).flatMap(({ lesson, id }) => (lesson === config.lesson ? [id] : []));
}

function parse(text: string | null): Record<string, unknown> {
  try {
    return Object(JSON.parse(text ?? ""));
  } catch {
    return {};
  }
}

/** Returns a record, or null if there is none in this version of the format. */
export function read(kind: Kind, place: Place): Record<string, unknown> | null {
  try {
    const record = parse(localStorage.getItem(keyOf(kind, place)));
    return record.version === version ? record : null;
  } catch {
    return null;
  }
}

/** Writes a record, or removes it if fields is null. What this script cannot read, it never destroys. */
export function write(kind: Kind, place: Place, fields: object | null): Refusal | null {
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
