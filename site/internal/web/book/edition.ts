// A page names the files of its own edition, by their content. Once the book is published again they may be gone,
// while the page is still open or in the HTTP cache. So when a file fails, the page asks whether it has been replaced.
import type { Config } from "../generated/config";
import { attempt } from "../shared/attempt";
import { el, pushButton } from "../shared/dom";

/** The file of labels may be gone too, so the page carries these words itself. */
type Words = Partial<Record<"reloaded" | "replaced" | "reload" | "close", string>>;

const patience = 5000;
const reloadedKey = `boardbook.reloaded.${location.pathname}`;

function stampOf(page: Document): string | undefined {
  return (JSON.parse(page.getElementById("boardbook")?.textContent ?? "{}") as Partial<Config>).stamp;
}

/** Fetches the page past the HTTP cache, which this brings up to date. What is no page of a book has no stamp. */
async function publishedStamp(): Promise<string | undefined> {
  const response = await fetch(location.href, { cache: "reload", signal: AbortSignal.timeout(patience) });
  if (response.status === 404) return "removed"; // the host's own page then leads the reader on
  return stampOf(new DOMParser().parseFromString(await response.text(), "text/html"));
}

/** Allows one reload for each version of a page, so that a host that wavers between two causes no loop. */
function mayReload(stamp: string): boolean {
  if (document.querySelector(".run-unsaved:not([hidden])")) return false; // an edit would be lost
  const key = `boardbook.left.${stamp}`;
  try {
    if (sessionStorage.getItem(key)) return false;
    sessionStorage.setItem(key, "yes");
    sessionStorage.setItem(reloadedKey, "yes");
    return true;
  } catch {
    return false;
  }
}

/** Reports whether this page has just reloaded itself. As after any reload, view.ts finds the reader's place. */
function hasReloaded(): boolean {
  const reloaded = attempt(() => sessionStorage.getItem(reloadedKey));
  if (reloaded) sessionStorage.removeItem(reloadedKey);
  return Boolean(reloaded);
}

export function watchEdition(words: Words): void {
  const notice = el("div", { class: "edition-notice no-print", role: "alert" });
  const say = (text: string | undefined, ...actions: HTMLElement[]): void => {
    const close = pushButton("", { onclick: () => notice.remove() }, words.close);
    notice.replaceChildren(el("p", {}, text), ...actions, close);
    document.body.append(notice);
  };
  const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));

  async function check(): Promise<void> {
    await parsed;
    const stamp = stampOf(document);
    if (!stamp || location.protocol === "file:") return;
    const published = await publishedStamp().catch(() => undefined);
    if (!published || published === stamp) return;
    const reload = (): void => location.reload();
    if (published === "removed" || !mayReload(stamp))
      return say(words.replaced, pushButton("", { onclick: reload }, words.reload));
    reload();
    await new Promise((resolve) => setTimeout(resolve, patience)); // no failure is reported meanwhile
  }

  let checking: Promise<void> | undefined;
  window.boardbookEdition = (): Promise<void> => {
    checking ??= check().finally(() => {
      checking = undefined;
    });
    return checking;
  };
  addEventListener("error", window.boardbookEdition, { capture: true });

  if (hasReloaded()) void parsed.then(() => say(words.reloaded));
}
