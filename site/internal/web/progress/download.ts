// Saves the lesson's module with the reader's edits, or says why it cannot.
import { load, obstacle } from "../playground/launcher";
import { saveFile } from "../playground/save";
import { config, t } from "../shared";
import type { Say } from "./button";

export async function saveModule(say: Say): Promise<void> {
  const reason = obstacle();
  if (reason) return say(`${t(reason)} ${t("progress.module-without")}`, true);
  const lesson = await load();
  const count = Object.keys(lesson.edits()).length;
  saveFile(`${config.lesson}.zip`, await lesson.module());
  say(t("progress.module-saved", count), true);
}
