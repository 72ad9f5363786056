// Joins records from a file to those in storage, whatever their kind.
import { canonical, type Spare, sparesAt, sparesIn, withSpare } from "../playground/spares";
import {
  type Entry,
  type Place,
  type Refusal,
  read,
  storedEntries,
  version,
  writeAll,
} from "../playground/storage";

/** A record takes its place if that is free, and is a spare there if a different one holds it. */
export function merge(records: Entry[]): Refusal | { added: number; spared: number } {
  const keyOf = (kind: string, { lesson, id }: Place): string => JSON.stringify([kind, lesson, id]);
  const all = new Map(storedEntries().map((entry) => [keyOf(entry.kind, entry), entry]));
  const changed = new Map<string, Entry>();
  const counts = { added: 0, spared: 0 };
  const put = (entry: Entry): void => {
    for (const map of [all, changed]) map.set(keyOf(entry.kind, entry), entry);
  };
  const keep = ({ lesson, id }: Place, spare: Spare): void => {
    const recordOf = (kind: string): Entry["value"] | null =>
      all.get(keyOf(kind, { lesson, id }))?.value ?? null;
    const spares = sparesIn(recordOf("spare"));
    const known = [
      recordOf(spare.kind),
      ...spares.filter(({ kind }) => kind === spare.kind).map(({ value }) => value),
    ];
    if (known.map(canonical).includes(canonical(spare.value))) return;
    put({ kind: "spare", lesson, id, value: { version, spares: [...spares, spare] } });
    counts.spared++;
  };
  for (const record of records) {
    const { kind, value } = record;
    if (kind === "spare") {
      for (const spare of sparesIn(value)) keep(record, spare);
    } else if (all.has(keyOf(kind, record))) {
      keep(record, { kind, value });
    } else {
      put(record);
      counts.added++;
    }
  }
  return writeAll([...changed.values()]) ?? counts;
}

/** Returns the spares at a place that differ from the records in use. */
export function otherVersions(place: Place): Spare[] {
  return sparesAt(place).filter(({ kind, value }) => canonical(value) !== canonical(read(kind, place)));
}

/** Puts a spare to use. The record that held its place becomes a spare. */
export function swap(place: Place, { kind, value }: Spare): Refusal | null {
  const present = read(kind, place);
  return writeAll([
    ...(present ? [withSpare(place, { kind, value: present })] : []),
    { kind, ...place, value },
  ]);
}
