import { config, loadScript } from "../shared";
import { workerName } from "./copy";

/** In a saved book, any page that is opened brings the copy up to date. The home page has the script already. */
export function keepCopyCurrent(): void {
  const saved = navigator.serviceWorker?.controller?.scriptURL === config.root + workerName;
  if (saved && config.stamp && !document.getElementById("bb-offline")) {
    loadScript(config.assets.offline ?? "").catch(() => {}); // the next page tries again
  }
}
