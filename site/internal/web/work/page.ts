// The page "My work".
import { storedKinds, whenStored } from "../playground/storage";
import { loadLessons } from "../progress/tally";
import { config, el, t } from "../shared";
import { recall, remember } from "../shared/storage";
import { report } from "./report";
import { tools } from "./tools";

/** The name and the date, for a page that is handed in. */
function signature(): HTMLElement {
  const name = el("input", { autocomplete: "name", value: recall("name") });
  name.addEventListener("input", () => remember("name", name.value || null));
  const date = new Date().toLocaleDateString(config.lang.replaceAll("_", "-"), { dateStyle: "long" });
  return el("p", { class: "work-signature" }, el("label", {}, t("work.name"), name), el("span", {}, date));
}

export async function showWork(host: HTMLElement): Promise<void> {
  const list = el("div", { class: "work-list" });
  host.append(tools(), signature(), list);
  const lessons = await loadLessons().catch(() => null);
  let timer: ReturnType<typeof setTimeout> | undefined;
  let asked = false;
  const show = (): void => {
    list.replaceChildren(...report(lessons));
    if (asked || storedKinds().length === 0) return;
    asked = true;
    navigator.storage?.persist?.().catch(() => {});
  };
  show();
  whenStored((): void => {
    clearTimeout(timer); // a file brings many records at once
    timer = setTimeout(show);
  });
}
