import type { Lesson } from "../generated/search";
import { composing, config, el, icon, loadData, t } from "../shared";
import { recall, remember } from "../shared/storage";
import { find, parse } from "./match";
import { result } from "./results";

/** The most results that are listed. */
const listed = 50;

/** A key that acts alone can be set off by dictation, so the reader can turn it off (WCAG 2.1.4). */
let slashOpens = recall("slash") !== "off";

/** Opens the search on its button, on / and on Ctrl+K. The index loads when it is first opened. */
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
  return slashOpens && is("/", "Slash") && (!field || field.closest("dialog:not([open])") !== null);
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
  private readonly results = el("ol", { class: "search-results" });
  private readonly dialog = el("dialog", { class: "search", "aria-label": t("search.label") });
  private index: Lesson[] | undefined;
  private justOpened = false;

  constructor() {
    const { dialog, input } = this;
    const shortcut = el("input", { type: "checkbox", checked: slashOpens });
    shortcut.addEventListener("change", () => {
      slashOpens = shortcut.checked;
      remember("slash", slashOpens ? null : "off");
    });
    const close = el("button", { class: "button quiet", onclick: () => dialog.close() }, t("page.close"));
    dialog.append(
      el(
        "div",
        { class: "search-field" },
        icon("M18 11a7 7 0 1 1-14 0 7 7 0 0 1 14 0m-2 5 5 5"),
        input,
        close,
      ),
      this.status,
      this.results,
      el("div", { class: "search-help" }, t("search.keys"), el("label", {}, shortcut, t("search.shortcut"))),
    );
    // An input method types the slash that opened the search, even though its key was cancelled.
    input.addEventListener("beforeinput", (event) => {
      if (this.justOpened && event.data === "/") event.preventDefault();
      this.justOpened = false;
    });
    input.addEventListener("input", () => this.update());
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
    this.update();
  }

  private async update(): Promise<void> {
    if (!this.index) {
      this.status.textContent = t("search.loading");
      try {
        this.index = await loadData<Lesson[]>(config.search);
      } catch {
        this.status.textContent = t("search.failed");
        return;
      }
    }
    const terms = parse(this.input.value);
    const hits = find(this.index, terms);
    this.results.replaceChildren(...hits.slice(0, listed).map((hit) => result(hit, terms)));
    this.results.scrollTop = 0;
    if (terms.length === 0) this.status.textContent = "";
    else if (hits.length === 0) this.status.textContent = t("search.none", this.input.value.trim());
    else
      this.status.textContent = t(
        hits.length > listed ? "search.first" : "search.count",
        hits.length,
        listed,
      );
  }

  private press(event: KeyboardEvent): void {
    this.justOpened = false;
    if (composing(event)) return;
    const stops = [this.input, ...this.results.querySelectorAll("a")];
    const at = stops.indexOf(event.target as HTMLAnchorElement);
    if (event.key === "Escape") {
      this.dialog.close(); // at once: the field would first only clear itself
    } else if (event.key === "ArrowDown" || event.key === "ArrowUp") {
      stops.at((Math.max(at, 0) + (event.key === "ArrowDown" ? 1 : -1)) % stops.length)?.focus();
    } else if (event.key === "Enter" && at === 0) {
      stops[1]?.click();
    } else {
      // Typing among the results goes on with the query.
      const edits = event.key.length === 1 || event.key === "Backspace";
      if (at > 0 && edits && !event.ctrlKey && !event.metaKey) this.input.focus();
      return;
    }
    event.preventDefault();
  }
}
