// A browser may refuse storage. Preferences then last as long as the page.

/** Returns a stored preference, or null. */
export function recall(key: string): string | null {
  try {
    return localStorage.getItem(`boardbook.${key}`);
  } catch {
    return null;
  }
}

/** Stores a preference; null removes it. */
export function remember(key: string, value: string | null): void {
  try {
    if (value === null) localStorage.removeItem(`boardbook.${key}`);
    else localStorage.setItem(`boardbook.${key}`, value);
  } catch {
    // See above.
  }
}
