// All of the search that a page loads at first: a box that takes keys at once. The rest is in search/.
import type { Lesson } from "../generated/search";
import { composing, config, el, icon, loadData, loadFeature, t } from "../shared";
import { recall } from "../shared/storage";

/** What the search's script needs of the box. */
export interface Box {
  dialog: HTMLDialogElement;
  input: HTMLInputElement;
  status: HTMLElement;
  slash: { opens: boolean };
}

/** A key that acts alone can be set off by dictation, so the reader can turn it off (WCAG 2.1.4). */
const slash = { opens: recall("slash") !== "off" };

/** Opens the search on its button, on / and on Ctrl+K. */
export function enableSearch(): void {
  let search: Search | undefined;
  const open = (): void => {
    search ??= new Search();
    search.open();
  };
  document.getElementById("bb-search")?.addEventListener("click", open);
  addEventListener("keydown", (event) => {
    if (event.defaultPrevented || !isShortcut(event)) return;
    event.preventDefault();
    open();
  });
  // A result led here, and the script will show its word. Without that, the page stays at the section.
  if (recall("hit")?.startsWith(`${location.href} `)) loadFeature("search").catch(() => {});
}

function isShortcut(event: KeyboardEvent): boolean {
  // In Hangul mode the key is ㅏ or "Process", and only its code says which was pressed.
  const is = (key: string, code: string): boolean =>
    event.key === key || (!/^[!-~]$/.test(event.key) && event.code === code && !event.shiftKey);
  if (event.altKey) return false;
  if (event.ctrlKey || event.metaKey) return is("k", "KeyK");
  const typing =
    "textarea, select, [contenteditable], input:not([type=range], [type=checkbox], [type=radio])";
  // For a moment after the search closes, its field is still the active element.
  const field = document.activeElement?.closest(typing);
  return slash.opens && is("/", "Slash") && (!field || field.closest("dialog:not([open])") !== null);
}

class Search {
  private readonly input = el("input", {
    type: "search",
    "aria-label": t("search.label"),
    placeholder: t("search.placeholder"),
    maxlength: 200,
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
  });
  private readonly status = el("p", { class: "search-status", role: "status" });
  private readonly dialog = el("dialog", { class: "search", "aria-label": t("search.label") });
  private list: (() => void) | undefined;
  private justOpened = false;
  /** Enter was the last key, and waits for the results. */
  private entered = false;

  constructor() {
    const { dialog, input } = this;
    const close = el("button", { class: "button quiet", onclick: () => dialog.close() }, t("page.close"));
    const lens = icon("M18 11a7 7 0 1 1-14 0 7 7 0 0 1 14 0m-2 5 5 5");
    dialog.append(el("div", { class: "search-field" }, lens, input, close), this.status);
    // An input method types the slash that opened the search, even though its key was cancelled.
    input.addEventListener("beforeinput", (event) => {
      if (this.justOpened && event.data === "/") event.preventDefault();
      this.justOpened = false;
    });
    input.addEventListener("input", () => this.update(false));
    dialog.addEventListener("keydown", (event) => this.press(event));
    dialog.addEventListener("click", (event) => {
      // A click on the backdrop has the dialog for its target.
      if (event.target === dialog || (event.target as Element).closest("a")) dialog.close();
    });
    document.body.append(dialog);
  }

  open(): void {
    if (!this.dialog.open) this.dialog.showModal();
    this.justOpened = true;
    this.input.focus();
    this.input.select();
    this.update(false);
  }

  private async update(entered: boolean): Promise<void> {
    const { dialog, input, status } = this;
    this.entered = entered;
    if (!this.list) {
      status.textContent = t("search.loading");
      try {
        const [index] = await Promise.all([loadData<Lesson[]>(config.search), loadFeature("search")]);
        this.list ??= window.boardbookSearch?.({ dialog, input, status, slash }, index);
      } catch {
        status.textContent = t("search.failed");
        return;
      }
    }
    this.list?.();
    if (this.entered && dialog.open) dialog.querySelector("a")?.click();
  }

  private press(event: KeyboardEvent): void {
    this.justOpened = false;
    if (composing(event)) return;
    if (event.key === "Escape") {
      this.dialog.close(); // at once: the field would first only clear itself
    } else if (event.key === "Enter" && event.target === this.input) {
      this.update(true);
    } else {
      return;
    }
    event.preventDefault();
  }
}
