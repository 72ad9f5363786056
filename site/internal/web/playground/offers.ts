// Offers the reader an edit whose cell the author has since changed or removed.
import { isInputID } from "../input/place";
import { config, el, t } from "../shared";
import { type Draft, saveDrafts } from "./drafts";
import { saveFile } from "./save";
import { smallButton } from "./status";
import type { Place } from "./storage";

function whatBecameOf({ lesson, id }: Place): string {
  return lesson === config.lesson ? t("run.author-removed", id) : t("run.lesson-removed", id, lesson);
}

/** Returns a notice that shows the draft. With use, the cell still exists and can take it. */
export function offer(cell: Place, draft: Draft, use?: () => void): HTMLElement {
  const notice = el("div", { class: "run-notice run-offer no-print" });
  const present = (): void =>
    notice.replaceChildren(
      el("p", {}, use ? t("run.author-changed") : whatBecameOf(cell)),
      el("details", {}, el("summary", {}, t("run.show-mine")), el("pre", { tabindex: 0 }, draft.code)),
      use
        ? smallButton("use-mine", t("run.use-mine"), use)
        : smallButton("save-mine", t("run.save-mine"), () =>
            saveFile(`${cell.id}.${isInputID(cell.id) ? "txt" : "go"}`, `${draft.code}\n`),
          ),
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
