// Makes the lesson's download hold the reader's edits, or says why it cannot.
import { load, obstacle } from "../playground/launcher";
import { messageOf } from "../playground/rpc";
import { saveFile } from "../playground/save";
import { storedIDs } from "../playground/storage";
import { type Child, config, el, t } from "../shared";

export function downloadWithEdits(): void {
  const link = [...document.querySelectorAll<HTMLAnchorElement>(".downloads a")].find(
    ({ href }) => href === config.module,
  );
  if (!link) return;
  const status = el("p", { class: "module-status", role: "status" });
  link.parentElement?.append(status);
  const say = (...words: Child[]): void => status.replaceChildren(el("span", {}, ...words));
  const authors = el("a", { href: link.href, download: true }, t("progress.module-authors"));

  const save = async (): Promise<void> => {
    const reason = obstacle();
    if (reason) return say(t(reason), " ", t("progress.module-without"), " ", authors);
    say(t("progress.module-packing"));
    try {
      const lesson = await load();
      const count = Object.keys(lesson.edits()).length;
      saveFile(`${config.lesson}.zip`, await lesson.module());
      say(t("progress.module-saved", count), " ", authors);
    } catch (error) {
      say(t("progress.module-failed", messageOf(error)), " ", authors);
    }
  };
  link.addEventListener("click", (event): void => {
    if (storedIDs("edit").length === 0 && !document.querySelector(".cell.edited")) return;
    event.preventDefault();
    void save();
  });
}
