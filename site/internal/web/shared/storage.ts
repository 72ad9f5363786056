// A browser may refuse storage. Preferences then last as long as the page.
import { attempt } from "./attempt";

/** Returns a stored preference, or null. */
export function recall(key: string): string | null {
  return attempt(() => localStorage.getItem(`boardbook.${key}`)) ?? null;
}

/** Stores a preference; null removes it. */
export function remember(key: string, value: string | null): void {
  const name = `boardbook.${key}`;
  attempt(() => (value === null ? localStorage.removeItem(name) : localStorage.setItem(name, value)));
}
