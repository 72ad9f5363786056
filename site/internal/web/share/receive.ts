// Shows the code that the page's address carries. Only the reader's press puts it into cells, and nothing runs it.
import { isEditable } from "../input/place";
import { load, obstacle } from "../playground/launcher";
import { smallButton } from "../playground/status";
import { el, messageOf, t } from "../shared";
import { decode, opening, type Shared } from "./link";

function contents({ cell, edits }: Shared, close: (fragment: string) => void): HTMLElement[] {
  const status = el("p", { role: "status" });
  const use = async (): Promise<void> => {
    try {
      if ((await load()).adopt(edits)) close(`#cell-${encodeURIComponent(cell)}`);
      else status.textContent = t("share.full");
    } catch (error) {
      status.textContent = t("run.load-failed", messageOf(error));
    }
  };
  const some = Object.keys(edits).some(isEditable);
  const reason = obstacle();
  if (some && reason) status.textContent = t(reason);
  return [
    el("p", {}, t("share.offer")),
    ...Object.entries(edits).flatMap(([id, code]) => [
      el("p", { class: "share-name" }, t(isEditable(id) ? "share.cell" : "share.gone", id)),
      el("pre", {}, code),
    ]),
    status,
    ...(some && !reason ? [smallButton("use-shared", t("share.use"), () => void use())] : []),
  ];
}

export async function receive(): Promise<void> {
  const { hash } = location;
  if (!hash.startsWith(opening)) return;
  const shared = await decode(hash);
  const notice = el("section", {
    class: "share-offer no-print",
    tabindex: -1,
    "aria-label": t("share.title"),
  });
  const close = (fragment: string): void => {
    notice.remove();
    location.replace(fragment);
  };
  notice.append(
    ...(typeof shared === "string" ? [el("p", { role: "alert" }, t(shared))] : contents(shared, close)),
    smallButton("close-shared", t("share.close"), () => close("#bb-main")),
  );
  document.querySelector(".share-offer")?.remove();
  document.getElementById("bb-main")?.prepend(notice);
  scrollTo(0, 0);
  notice.focus({ preventScroll: true });
}
