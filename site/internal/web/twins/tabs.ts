// The choice is data-twin and data-beside on the root, which the page's head sets before the first paint.
// twins.css shows and hides by those alone; this file changes them, and keeps the tabs in step.
import { el, icon, pushButton, t } from "../shared";
import { recall, remember } from "../shared/storage";

const root = document.documentElement;
const go = "";

export function enableTabs(): void {
  const all = [...document.querySelectorAll<HTMLElement>(".twin-tabs")].map((bar) => new Tabs(bar));
  const update = (): void => {
    for (const tabs of all) tabs.update();
  };
  new MutationObserver(update).observe(root, { attributeFilter: ["data-twin", "data-beside"] });
  update();

  revealTarget();
  addEventListener("hashchange", revealTarget);
  document.addEventListener("click", ({ target }) => {
    // A link to the address that the page has already changes no hash.
    if ((target as Element).closest("a")?.href === location.href) revealTarget();
  });
  document.addEventListener("click", leadToGo, { capture: true });
  addEventListener("pageshow", ({ persisted }) => {
    if (!persisted) return; // the Back button may bring a page as it was left
    root.dataset.twin = recall("twin") ?? go;
    root.dataset.beside = recall("beside") ?? "";
  });
}

/** Shows the twin that the address names, as a search result does. The reader's stored choice stays. */
function revealTarget(): void {
  const panel = [...document.querySelectorAll<HTMLElement>(".twin")].find(
    ({ id }) => `#${encodeURIComponent(id)}` === location.hash,
  );
  if (!panel) return;
  root.dataset.twin = panel.dataset.twin;
  panel.scrollIntoView({ behavior: "instant" });
}

/** A place in an error opens the editor at a line of Go, which must be on show for that. */
function leadToGo({ target }: Event): void {
  const place = (target as Element).closest(".run-place")?.closest<HTMLElement>("[data-place]");
  const code = document.getElementById(`cell-${place?.dataset.place}`)?.querySelector(".cell-code");
  if (code?.getClientRects().length === 0) root.dataset.twin = go;
}

/** Makes and stores a choice, which changes the height of many cells, and keeps an element where it is in the window. */
function choose(choice: { twin: string; beside?: string }, anchor: HTMLElement): void {
  const top = anchor.getBoundingClientRect().top;
  for (const [key, value] of Object.entries(choice)) {
    root.dataset[key] = value;
    remember(key, value || null);
  }
  document.body.style.minHeight = "";
  const target = anchor.getBoundingClientRect().top + scrollY - top;
  // Near its end, a page that has become shorter could not scroll that far.
  if (target + innerHeight > root.scrollHeight) document.body.style.minHeight = `${target + innerHeight}px`;
  scrollTo({ top: target, behavior: "instant" });
}

/** The tabs of one cell. */
class Tabs {
  private readonly tabs = new Map<string, HTMLButtonElement>();
  private readonly beside = pushButton(
    "quiet twin-beside",
    { onclick: () => this.toggleBeside() },
    icon("M4 5h16v14H4zM12 5v14"),
    t("twin.beside"),
  );

  constructor(private readonly bar: HTMLElement) {
    const cell = bar.parentElement ?? bar;
    const list = el("div", { role: "tablist", "aria-label": t("twin.tabs", cell.dataset.cell ?? "") });
    for (const panel of cell.querySelectorAll<HTMLElement>(":scope > :is(.cell-code, .twin)")) {
      const language = panel.dataset.twin ?? go;
      panel.id ||= `${cell.id}.go`;
      const tab = el(
        "button",
        {
          type: "button",
          role: "tab",
          id: `${panel.id}.tab`,
          "aria-controls": panel.id,
          onclick: () => choose({ twin: language }, bar),
        },
        panel.dataset.name ?? "Go",
      );
      panel.role = "tabpanel";
      panel.setAttribute("aria-labelledby", tab.id);
      this.tabs.set(language, tab);
      list.append(tab);
    }
    list.addEventListener("keydown", (event) => this.press(event));
    bar.append(list, this.beside);
  }

  /** A cell that lacks the chosen language shows its Go. */
  private get shown(): string {
    const chosen = root.dataset.twin ?? go;
    return this.tabs.has(chosen) ? chosen : go;
  }

  private get isBeside(): boolean {
    return this.shown !== go && Boolean(root.dataset.beside);
  }

  update(): void {
    for (const [language, tab] of this.tabs) {
      tab.ariaSelected = String(language === this.shown);
      tab.tabIndex = language === this.shown ? 0 : -1;
    }
    this.beside.ariaPressed = String(this.isBeside);
  }

  private toggleBeside(): void {
    const [, first = go] = this.tabs.keys();
    choose({ twin: this.shown || first, beside: this.isBeside ? "" : "on" }, this.bar);
  }

  private press(event: KeyboardEvent): void {
    const tabs = [...this.tabs.values()];
    const at = tabs.indexOf(event.target as HTMLButtonElement);
    const to = { ArrowLeft: at - 1, ArrowRight: (at + 1) % tabs.length, Home: 0, End: -1 }[event.key];
    if (to === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    tabs.at(to)?.click();
    tabs.at(to)?.focus({ preventScroll: true });
  }
}
