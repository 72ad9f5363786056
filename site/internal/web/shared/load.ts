// Scripts load from disk, where fetch and modules do not. So data comes as a
// script too, which hands its value to boardbookData.

declare global {
  interface Window {
    /** Loads by URL. It is on the window, because each entry has its own copy of this module. */
    boardbookLoads?: Map<string, Promise<unknown>>;
    boardbookData?: (value: unknown) => void;
  }
}

type DataScript = HTMLScriptElement & { data?: unknown };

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
      script.src = src;
      script.onload = () => resolve(script.data);
      script.onerror = () => {
        loads.delete(src);
        script.remove();
        reject(new Error(`could not load ${url}`));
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
