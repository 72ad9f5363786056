// The strip between a cell's code and its output, which says what is going on.
import { el, icon, pushButton, t } from "../shared";
import type { Progress } from "./toolchain";

export type Tone = "plain" | "busy" | "good" | "warn" | "bad";

/** A button or the like, at the end of the strip. */
export type Extra = HTMLElement | false | undefined;

const icons: Record<Tone, string> = {
  plain: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M12 11v5M12 8v.01",
  busy: "M12 3a9 9 0 1 0 9 9",
  good: "M5 12.5l4.5 4.5L19 7.5",
  warn: "M12 4l9 16H3zM12 10v4M12 17v.01",
  bad: "M6 6l12 12M18 6L6 18",
};

export function smallButton(action: string, label: string, onclick: () => void): HTMLButtonElement {
  return pushButton("", { "data-action": action, onclick }, label);
}

export class Status {
  private readonly sign = el("span", { class: "run-sign" });
  private readonly text = el("span", { class: "run-text", role: "status" });
  private readonly extras = el("span", { class: "run-extras" });
  readonly element: HTMLElement = el(
    "div",
    { class: "run-status no-print", tabindex: -1, hidden: true },
    this.sign,
    this.text,
    this.extras,
  );

  /** Shows a message. A screen reader speaks it unless it is quiet; the extras it leaves alone. */
  show(tone: Tone, message: string, extras: Extra[] = [], quiet = false): void {
    this.element.hidden = false;
    if (this.element.dataset.tone !== tone) this.sign.replaceChildren(icon(icons[tone]));
    this.element.dataset.tone = tone;
    this.text.setAttribute("aria-live", quiet ? "off" : "polite");
    if (this.text.textContent !== message) this.text.textContent = message;
    this.setExtras(extras.flatMap((extra) => extra || []));
  }

  /** Buttons that have not changed stay, for one may be half clicked. If one goes, the strip takes its focus. */
  private setExtras(extras: HTMLElement[]): void {
    if (extras.map((extra) => extra.outerHTML).join("") === this.extras.innerHTML) return;
    if (this.extras.contains(document.activeElement)) this.element.focus({ preventScroll: true });
    this.extras.replaceChildren(...extras);
  }

  showProgress(progress: Progress): void {
    if (typeof progress === "string") {
      this.show("busy", t(`run.${progress}`));
      return;
    }
    const { done, total } = progress;
    const megabytes = (bytes: number): string => (bytes / 1e6).toFixed(1);
    this.show("busy", t("run.downloading"), [
      el("progress", { max: total, value: done, "aria-label": t("run.downloading") }),
      el("span", {}, `${megabytes(done)} / ${megabytes(total)} MB`),
    ]);
  }

  /** Scrolls down to the strip if long code has put it out of sight. */
  reveal(): void {
    if (this.element.getBoundingClientRect().bottom <= innerHeight) return;
    const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
    this.element.scrollIntoView({ block: "nearest", behavior: calm ? "instant" : "smooth" });
  }

  hide(): void {
    this.element.hidden = true;
  }
}
