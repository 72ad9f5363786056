import { config } from "./config";
import { el } from "./dom";
import { loadData, loadScript } from "./load";

interface Parts {
  css: string;
  labels: Record<string, string>;
  sprite: string;
  /** Every caller gets the same object, and the first adds it to the page. */
  added?: true;
}

/**
 * Adds a feature's styles and labels to a page that lacks them, and then runs its script, if it has one.
 * After a failure, the next call tries again.
 */
export async function loadFeature(name: string): Promise<void> {
  const path = window.boardbookFeatures?.[name];
  if (!path) return;
  const parts = await loadData<Parts>(config.root + path);
  if (!parts.added) {
    parts.added = true;
    window.boardbookLabels = { ...window.boardbookLabels, ...parts.labels };
    document.head.append(el("style", {}, parts.css));
    document.body.insertAdjacentHTML("beforeend", parts.sprite);
  }
  const script = config.assets[name];
  if (script) await loadScript(script);
}
