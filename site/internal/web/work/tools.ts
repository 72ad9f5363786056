// Save, Load and Print.
import { saveFile } from "../playground/save";
import { smallButton } from "../playground/status";
import { storedEntries } from "../playground/storage";
import { config, el, t } from "../shared";
import { readFile, sizeLimit, writeFile } from "./file";
import { merge } from "./merge";

const status = el("p", { class: "work-status", role: "status" });

export function say(message: string, failed = false): void {
  status.textContent = message;
  status.classList.toggle("failed", failed);
  status.scrollIntoView({ block: "nearest" });
}

function save(): void {
  const records = storedEntries();
  if (records.length === 0) {
    say(t("work.nothing"));
    return;
  }
  const name = `${config.book}-work-${new Date().toLocaleDateString("sv")}.json`; // Sweden writes 2030-12-31
  saveFile(name, writeFile(config.book, records));
  say(t("work.saved", name));
}

async function load(file: File): Promise<void> {
  const refuse = (reason: string): void => say(`${reason} ${t("work.unchanged")}`, true);
  if (file.size > sizeLimit) return refuse(t("work.oversized", sizeLimit / 1e6));
  try {
    const records = readFile(config.book, await file.arrayBuffer());
    if (!Array.isArray(records)) return refuse(t(records.refusal, records.book ?? ""));
    const outcome = merge(records);
    if (typeof outcome === "string") return refuse(t(`work.${outcome}`));
    const { added, spared } = outcome;
    say(added + spared > 0 ? t("work.loaded", added, spared) : t("work.known"));
  } catch {
    refuse(t("work.damaged"));
  }
}

export function tools(): HTMLElement {
  const picker = el("input", { type: "file", accept: ".json,application/json", hidden: true });
  picker.addEventListener("change", (): void => {
    const file = picker.files?.[0];
    picker.value = ""; // so that the same file can be chosen again
    if (file) void load(file);
  });
  const saver = smallButton("save-work", t("work.save"), save);
  saver.classList.add("primary");
  return el(
    "div",
    { class: "work-note no-print" },
    el("p", {}, t("work.keep")),
    el(
      "div",
      { class: "work-buttons" },
      saver,
      smallButton("load-work", t("work.load"), () => picker.click()),
      smallButton("print-work", t("work.print"), () => print()),
      picker,
    ),
    status,
  );
}
