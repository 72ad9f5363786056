// The home page's "Save for offline".
import { config, el, icon, messageOf, t } from "../shared";
import type { Copy } from "./copy";
import { Unfetched } from "./fetching";
import { isSaved, remove, save, update } from "./saving";

type Action = "save" | "retry" | "cancel" | "remove";

const megabytes = (bytes: number): string => Math.max(bytes / 1e6, bytes && 0.1).toFixed(1);

/** Returns the label that says why the book cannot be saved here, or null if it can. */
function obstacle(): string | null {
  if (!config.size) return "offline.preview";
  if (!isSecureContext) return "offline.needs-https";
  return navigator.serviceWorker ? null : "offline.unsupported";
}

function reason(error: unknown): string {
  if (error instanceof Unfetched) return t(error.label, error.message);
  if (error instanceof DOMException && error.name === "QuotaExceededError") return t("offline.full");
  return t("offline.refused", messageOf(error));
}

class Panel {
  private readonly size = megabytes(config.size ?? 0);
  private readonly buttons = [el("button", { class: "button" }), el("button", { class: "button quiet" })];
  private readonly status = el("p", { role: "status" });
  private readonly bar = el("progress", { "aria-label": t("offline.save") });
  private readonly amount = el("span");
  private readonly progress = el("div", { class: "offline-progress" }, this.bar, this.amount);
  private attempt = new AbortController();

  constructor(
    private readonly box: HTMLElement,
    private readonly copy: Copy,
  ) {}

  async start(): Promise<void> {
    if (await isSaved(this.copy)) {
      this.showSaved();
      void this.transfer(update);
    } else if (await caches.has(this.copy.cacheName)) {
      this.show("unsaved", t("offline.unsaved"), "retry", "remove"); // the reader left while it was saving
    } else {
      this.show("absent", t("offline.size", this.size), "save");
    }
    this.box.replaceChildren(...this.buttons, this.status, this.progress);
  }

  /** The buttons change their words and stay, so that the focus stays too. */
  private show(state: string, text: string, ...actions: Action[]): void {
    this.box.dataset.state = state;
    this.status.textContent = text;
    this.status.classList.toggle("failed", state === "failed");
    this.progress.hidden = state !== "saving";
    if (!actions[1] && document.activeElement === this.buttons[1]) this.buttons[0]?.focus();
    this.buttons.forEach((button, i) => {
      const action = actions[i];
      button.hidden = !action;
      button.dataset.action = action ?? "";
      button.replaceChildren(action ? t(`offline.${action}`) : "");
      if (action === "save") button.prepend(icon("M12 4v11m-5-4 5 5 5-5M5 20h14"));
      // The second click of a double one would undo the first.
      button.onclick = ({ detail }) => void (action && detail < 2 && this.act(action));
    });
  }

  private showSaved(): void {
    this.show("saved", t("offline.saved", this.size), "remove");
  }

  private async act(action: Action): Promise<void> {
    this.attempt.abort();
    if (action === "save" || action === "retry") {
      void navigator.storage.persist?.(); // or a browser that is short of room may drop the copy
      this.bar.removeAttribute("value");
      this.amount.textContent = "";
      this.show("saving", t("offline.saving"), "cancel");
      await this.transfer(save);
    } else if (action === "cancel" && (await isSaved(this.copy))) {
      this.show("behind", t("offline.behind"), "retry", "remove");
    } else {
      await remove(this.copy);
      this.show("absent", action === "remove" ? t("offline.removed") : t("offline.size", this.size), "save");
    }
  }

  private async transfer(work: typeof save): Promise<void> {
    this.attempt = new AbortController();
    const { signal } = this.attempt;
    const underWay = (): boolean => this.box.dataset.state === "saving";
    try {
      await work(this.copy, signal, (done, total) => {
        if (signal.aborted) return;
        if (!underWay()) this.show("saving", t("offline.updating"), "cancel");
        this.bar.value = done / (total || 1);
        this.amount.textContent = t("offline.progress", megabytes(done), megabytes(total));
      });
      if (!signal.aborted && underWay()) this.showSaved();
    } catch (error) {
      const outcome = (await isSaved(this.copy)) ? "offline.behind" : "offline.unsaved";
      // To find no network when looking for a new edition is what the copy is for.
      if (signal.aborted || !underWay()) return;
      this.show("failed", `${t(outcome)} ${reason(error)}`, "retry", "remove");
    }
  }
}

export function offerToSave(box: HTMLElement, copy: Copy): void {
  const explain = (label: string): void => box.replaceChildren(el("p", {}, t(label)));
  const label = obstacle();
  if (location.protocol === "file:")
    box.remove(); // the reader has the book already
  else if (label) explain(label);
  else new Panel(box, copy).start().catch(() => explain("offline.unsupported"));
}
