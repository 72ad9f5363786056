// The lesson's module button. With edits it never gives the author's module, even if the script that packs them is late.
import { storedIDs } from "../playground/storage";
import { type Child, config, el, loadFeature, messageOf, t } from "../shared";

/** Tells the reader how it goes; with authors, it also offers the module without the edits. */
export type Say = (words: string, authors?: boolean) => void;

export function downloadWithEdits(): void {
  const link = [...document.querySelectorAll<HTMLAnchorElement>(".downloads a")].find(
    ({ href }) => href === config.module,
  );
  if (!link) return;
  const status = el("p", { class: "module-status", role: "status" });
  link.parentElement?.append(status);
  const say: Say = (words, authors): void => {
    const offer: Child = authors && el("a", { href: link.href, download: true }, t("page.module-authors"));
    status.replaceChildren(el("span", {}, words, " ", offer));
  };
  link.addEventListener("click", async (event): Promise<void> => {
    if (storedIDs("edit").length === 0 && !document.querySelector(".cell.edited")) return;
    event.preventDefault();
    say(t("page.module-packing"));
    try {
      await loadFeature("progress");
      await window.boardbookModule?.(say);
    } catch (error) {
      say(t("page.module-failed", messageOf(error)), true);
    }
  });
}
