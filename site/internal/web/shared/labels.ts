import { config } from "./config";

/**
 * Returns a label in the page's language, or an unknown label as it is.
 * `{0}`, `{1}`… stand for the arguments; integers get thousands separators.
 * TestGoAndScriptsFillAlike holds this to package label.
 */
export function t(label: string, ...args: (string | number)[]): string {
  const layer = [config.labels, window.boardbookLabels ?? {}].find((labels) => Object.hasOwn(labels, label));
  return (layer?.[label] ?? label).replace(/\{(0|[1-9]\d*)\}/g, (whole: string, index: string): string => {
    const value = args[Number(index)] ?? whole;
    return Number.isInteger(value) ? value.toLocaleString("en") : String(value);
  });
}
