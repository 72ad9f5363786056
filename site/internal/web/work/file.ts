// The file that holds all of a reader's work. docs/architecture.md gives the format.
import type { Entry } from "../playground/storage";

const format = "boardbook-work";
const version = 1;

/** In bytes. A browser's storage holds about five million characters, of at most three bytes each. */
export const sizeLimit = 20e6;

export function writeFile(book: string, records: Entry[]): string {
  return `${JSON.stringify({ format, version, book, saved: new Date(), records }, null, 1)}\n`;
}

function isEntry(record: unknown): record is Entry {
  const { kind, lesson, id, value } = Object(record);
  const isName = (name: unknown): boolean => typeof name === "string" && !/\p{Surrogate}/u.test(name);
  const versioned = Number.isInteger(value?.version) && value.version > 0;
  return [kind, lesson, id].every(isName) && /^[\w-]+$/.test(kind) && versioned;
}

/** Returns the file's records, or why it is refused: a label, and its argument. */
export function readFile(book: string, bytes: ArrayBuffer): Entry[] | { refusal: string; book?: string } {
  let file: Record<string, unknown>;
  try {
    file = Object(JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes)));
  } catch {
    return { refusal: "work.damaged" };
  }
  const { records } = file;
  if (file.format !== format) return { refusal: "work.foreign" };
  if (typeof file.version === "number" && file.version > version) return { refusal: "work.newer" };
  const whole = file.version === version && Array.isArray(records) && records.every(isEntry);
  if (!whole || typeof file.book !== "string") return { refusal: "work.damaged" };
  if (file.book !== book) return { refusal: "work.other-book", book: file.book.slice(0, 100) };
  if (records.some(({ value }) => value.version !== version)) return { refusal: "work.newer" };
  return records;
}
