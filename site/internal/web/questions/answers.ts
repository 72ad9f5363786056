// The reader's saved answers. docs/architecture.md gives the format.
import { here, idOf, type Place, type Refusal, read, write } from "../playground/storage";
import { t } from "../shared";

/** One press of Check, or of Skip. */
export interface Attempt {
  /** The guess, or the chosen choices in the language that was read; empty for a skip. */
  text: string;
  /** The letters of the chosen choices, such as "AC". A prediction has none. */
  letters?: string;
  right: boolean;
}

/** What the reader answered to one version of a question. */
export interface Answer {
  stamp: string;
  /** The first attempt that was not a skip. */
  first: Attempt | null;
  /** What the page shows now; null after starting over. */
  last: Attempt | null;
  right: boolean;
}

function isAttempt(value: unknown): value is Attempt {
  const { text, letters = "", right } = Object(value);
  return typeof text === "string" && typeof letters === "string" && typeof right === "boolean";
}

/** Returns the answers stored at a place: the latest, and then those to other versions of its question. */
export function answersAt(place: Place): Answer[] {
  return answersIn(read("answer", place));
}

export function answersIn(record: Record<string, unknown> | null): Answer[] {
  return [record, ...(Array.isArray(record?.earlier) ? record.earlier : [])].flatMap((value) => {
    const { stamp, first, last } = Object(value);
    if (typeof stamp !== "string") return [];
    const now = isAttempt(last) ? last : null;
    return { stamp, first: isAttempt(first) ? first : null, last: now, right: now?.right ?? false };
  });
}

function save(place: Place, stamps: string[], last: Attempt | null): Refusal | null {
  const all = answersAt(place);
  const before = all.find(({ stamp }) => stamps.includes(stamp));
  const first = before?.first ?? (last?.text ? last : null);
  const answer: Answer = { stamp: stamps[0] ?? "", first, last, right: last?.right ?? false };
  return write("answer", place, { ...answer, earlier: all.filter((other) => other !== before) });
}

/**
 * Calls show with the saved attempt at a question or a prediction, now and when another tab changes it.
 * Returns the function that shows and saves a new one.
 */
export function keep(
  element: HTMLElement,
  show: (attempt: Attempt | null) => void,
): (attempt: Attempt | null) => void {
  const place = here(element.id);
  const stamps = element.dataset.stamps?.split(" ") ?? [];
  const saved = (): Attempt | null =>
    answersAt(place).find(({ stamp }) => stamps.includes(stamp))?.last ?? null;
  show(saved());
  addEventListener("storage", ({ key }: StorageEvent): void => {
    if (key === null || idOf("answer", key) === place.id) show(saved());
  });
  return (attempt: Attempt | null): void => {
    show(attempt);
    if (save(place, stamps, attempt) && attempt) {
      element.querySelector(".question-verdict")?.append(` ${t("question.unsaved")}`);
    }
  };
}
