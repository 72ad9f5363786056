// Offers the reader a version of a cell that the cell does not show. Two books on one host may have one id,
// and then the version may be the other's. So an offer deletes nothing: it can only be hidden, on this site.
import { isInputID } from "../input/place";
import { config, el, t } from "../shared";
import { recall, remember } from "../shared/storage";
import { checksum } from "./checksum";
import { type Draft, draftsIn, loadDrafts } from "./drafts";
import { saveFile } from "./save";
import { sparesAt, withSpare } from "./spares";
import { smallButton } from "./status";
import { type Place, type Refusal, version, writeAll } from "./storage";

function hiddenKey({ lesson, id }: Place, code: string): string {
  return `hidden.${checksum([config.root, config.book, lesson, id, code].join("\n"))}`;
}

/** Stops offering a version on this site, or starts again. */
export function hideOffer(cell: Place, code: string, hidden = true): void {
  remember(hiddenKey(cell, code), hidden ? "1" : null);
}

/** Keeps a draft that is about to lose its place, and offers it from now on. */
export function setAside(cell: Place, draft: Draft, reset = false): Refusal | null {
  hideOffer(cell, draft.code, false);
  return writeAll([withSpare(cell, { kind: "edit", value: { version, drafts: [draft] }, reset })]);
}

/** Returns the offers for a cell whose author's code is base, and which now shows code. */
export function offersFor(cell: Place, { base, code }: Draft, use: (code: string) => void): HTMLElement[] {
  const spares = sparesAt(cell).filter(({ kind }) => kind === "edit");
  const lastReset = code === base && spares.findLast(({ reset }) => reset);
  const reasons = new Map<string, string>();
  for (const draft of loadDrafts(cell)) {
    if (draft.base !== base) reasons.set(draft.code, "run.author-changed");
  }
  for (const spare of spares.filter((spare) => !spare.reset || spare === lastReset)) {
    for (const draft of draftsIn(spare.value)) {
      reasons.set(draft.code, spare.reset ? "run.kept-reset" : "run.kept-other");
    }
  }
  return [...reasons].flatMap(([other, reason]) =>
    other === base || other === code ? [] : offer(cell, other, t(reason), () => use(other)),
  );
}

/** Returns the offers for a cell that is gone. */
export function offersOfStray(cell: Place): HTMLElement[] {
  const { lesson, id } = cell;
  const reason = lesson === config.lesson ? t("run.author-removed", id) : t("run.lesson-removed", id, lesson);
  return loadDrafts(cell).flatMap(({ code }) => offer(cell, code, reason));
}

/** Returns a notice that shows the code, unless it was hidden. With use, the cell still exists and can take it. */
function offer(cell: Place, code: string, reason: string, use?: () => void): HTMLElement[] {
  if (recall(hiddenKey(cell, code))) return [];
  const notice = el("div", { class: "run-notice run-offer no-print" });
  const present = (): void =>
    notice.replaceChildren(
      el("p", {}, reason),
      el("details", {}, el("summary", {}, t("run.show-mine")), el("pre", { tabindex: 0 }, code)),
      use
        ? smallButton("use-mine", t("run.use-mine"), use)
        : smallButton("save-mine", t("run.save-mine"), () =>
            saveFile(`${cell.id}.${isInputID(cell.id) ? "txt" : "go"}`, `${code}\n`),
          ),
      smallButton("hide", t("run.discard"), hide),
    );
  const hide = (): void => {
    hideOffer(cell, code);
    const undo = smallButton("undo", t("run.undo"), (): void => {
      hideOffer(cell, code, false);
      present();
      notice.querySelector("button")?.focus();
    });
    notice.replaceChildren(el("p", { role: "status" }, t("run.discarded")), undo);
    undo.focus();
  };
  present();
  return [notice];
}
