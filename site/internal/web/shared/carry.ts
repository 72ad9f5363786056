import { attempt } from "./attempt";

/**
 * Carries a value over a reload, or over Back and Forward, in this tab. It returns what get gave when the page
 * was last left, and nothing on a fresh visit. The page may have been built anew in between.
 */
export function carry<T>(name: string, get: () => T | undefined): T | undefined {
  const key = `boardbook.${location.pathname} ${name}`;
  // A browser may refuse storage. The page then starts afresh.
  const save = (): void => attempt(() => sessionStorage.setItem(key, JSON.stringify({ value: get() })));
  addEventListener("pagehide", save);
  document.addEventListener("visibilitychange", save); // a phone drops a hidden page with no pagehide
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (arrival?.type === "navigate") return undefined;
  return attempt(() => JSON.parse(sessionStorage.getItem(key) ?? "{}").value);
}
