// Offers the reader an edit whose cell the author has since changed or removed.
import { el, t } from "../shared";
import { type Draft, saveDrafts } from "./drafts";
import { smallButton } from "./status";

export function saveFile(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "text/x-go" }));
  const link = document.body.appendChild(el("a", { href, download: name, hidden: true }));
  link.click();
  link.remove();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Returns a notice that shows the draft. With use, the cell still exists and can take it. */
export function offer(cell: string, draft: Draft, use?: () => void): HTMLElement {
  const notice = el("div", { class: "run-notice run-offer no-print" });
  const present = (): void =>
    notice.replaceChildren(
      el("p", {}, use ? t("run.author-changed") : t("run.author-removed", cell)),
      el("details", {}, el("summary", {}, t("run.show-mine")), el("pre", { tabindex: 0 }, draft.code)),
      use
        ? smallButton("use-mine", t("run.use-mine"), use)
        : smallButton("save-mine", t("run.save-mine"), () => saveFile(`${cell}.go`, `${draft.code}\n`)),
      smallButton("discard", t("run.discard"), discard),
    );
  const discard = (): void => {
    saveDrafts(cell, { base: draft.base, code: draft.base });
    const undo = smallButton("undo", t("run.undo"), (): void => {
      saveDrafts(cell, draft);
      present();
      notice.querySelector("button")?.focus();
    });
    notice.replaceChildren(el("p", { role: "status" }, t("run.discarded")), undo);
    undo.focus();
  };
  present();
  return notice;
}
