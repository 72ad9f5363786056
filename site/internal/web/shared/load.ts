// Scripts load from disk, where fetch and modules do not. So data comes as a
// script too, which hands its value to boardbookData. The theme's scripts call that
// too, at their end: a file that does not is something else, such as a host's login page.

type DataScript = HTMLScriptElement & { data?: unknown };

/** The URLs that were answered with something else, which a cache may now hold. */
const spoiled = new Set<string>();

/**
 * Await this before telling the reader that one of the site's files failed to load. If the cause is that the
 * book has been published again, the page reloads instead.
 */
export async function reloadIfReplaced(): Promise<void> {
  await window.boardbookEdition?.();
}

/** Loads a data file, once; all callers share its value. After a failure, the next call tries again. */
export function loadData<T>(url: string): Promise<T> {
  window.boardbookLoads ??= new Map();
  window.boardbookData ??= (value: unknown): void => {
    (document.currentScript as DataScript).data = value;
  };
  const loads = window.boardbookLoads;
  const src = new URL(url, document.baseURI).href;
  const loading =
    loads.get(src) ??
    new Promise<unknown>((resolve, reject) => {
      const script: DataScript = document.createElement("script");
      const fail = (): void => {
        loads.delete(src);
        script.remove();
        void reloadIfReplaced().finally(() => reject(new Error(`could not load ${url}`)));
      };
      script.src = spoiled.has(src) ? `${src}?${Date.now()}` : src;
      script.onerror = fail;
      script.onload = () => {
        if ("data" in script) return resolve(script.data);
        spoiled.add(src);
        fail();
      };
      document.head.append(script);
    });
  loads.set(src, loading);
  return loading as Promise<T>;
}

/** Runs a script, once. After a failure, the next call tries again. */
export async function loadScript(url: string): Promise<void> {
  await loadData(url);
}
