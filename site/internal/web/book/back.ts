import { attempt } from "../shared/attempt";

const stored = (): Record<string, string> => attempt(() => ({ ...localStorage })) ?? {};

/**
 * Back may bring a page as it was left, having heard nothing since. This tells it what has changed in storage,
 * so whatever follows another tab also catches up.
 */
export function catchUpOnReturn(): void {
  let left = {} as Record<string, string>;
  addEventListener("pagehide", () => {
    left = stored();
  });
  addEventListener("pageshow", ({ persisted }) => {
    if (!persisted) return;
    const now = stored();
    for (const key of Object.keys({ ...left, ...now })) {
      if (left[key] !== now[key]) dispatchEvent(new StorageEvent("storage", { key, newValue: now[key] }));
    }
  });
}
