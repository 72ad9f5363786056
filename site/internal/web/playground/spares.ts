// Records that lost their place to another, and are kept beside it. Nothing removes a spare.
import { type Entry, type Place, read, version } from "./storage";

export interface Spare {
  kind: string;
  value: Record<string, unknown>;
  /** Set if the reader put it away with Reset. */
  reset?: boolean;
}

export function sparesIn(record: Record<string, unknown> | null): Spare[] {
  const isSpare = (spare: unknown): spare is Spare => {
    const { kind, value } = Object(spare);
    return typeof kind === "string" && value?.version === version;
  };
  return Array.isArray(record?.spares) ? record.spares.filter(isSpare) : [];
}

/** Returns the spares at a place, the oldest first. */
export function sparesAt(place: Place): Spare[] {
  return sparesIn(read("spare", place));
}

/** Returns a text that is the same for equal values, whatever the order of their keys. */
export function canonical(value: unknown): string {
  return JSON.stringify(value, (_: string, part: unknown): unknown =>
    part && typeof part === "object" && !Array.isArray(part)
      ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)))
      : part,
  );
}

/** Returns the record of a place's spares, with one more as the newest. */
export function withSpare({ lesson, id }: Place, spare: Spare): Entry {
  const same = canonical([spare.kind, spare.value]);
  const others = sparesAt({ lesson, id }).filter(({ kind, value }) => canonical([kind, value]) !== same);
  return { kind: "spare", lesson, id, value: { version, spares: [...others, spare] } };
}
