// One cell on the page: its parts, its state, and what it says about that state. Abilities make it do things.
import { el, t } from "../shared";
import type { Action } from "./actions";
import { Code } from "./code";
import { Output } from "./output";
import type { CellData, Edits, Purpose, Rendered } from "./protocol";
import { messageOf } from "./rpc";
import { type Extra, Status, smallButton, type Tone } from "./status";
import type { Toolchain } from "./toolchain";

/** What a button or one of the editor's keys asks for. */
type Command = Action | "format" | "run-in-place";

export interface Run {
  readonly control: AbortController;
  /** Whether the program has started. */
  started: boolean;
  /** What the strip says meanwhile. */
  text: string;
}

/** How a run ended, and the code that it ran. */
export interface Result extends Rendered {
  purpose: Purpose;
  edits: Edits;
  stopped: boolean;
}

export class Cell {
  /** Null when only the output is shown. */
  readonly code: Code | null;
  readonly output: Output;
  readonly status = new Status();

  stale = false;
  /** That of the program which gave the output; empty for the author's program. */
  fingerprint = "";

  // The strip shows the first of these that there is. Call update after changing one.
  current: Run | null = null;
  /** Work that the reader began here, and that goes on in other cells. */
  task: [text: string, stop: Extra] | null = null;
  /** An answer to the reader's last action that even a stale mark does not hide. */
  remark: [Tone, string, Extra?] | null = null;
  /** How the last run went, or what the reader last did. A stale mark takes its place. */
  message: [Tone, string] | null = null;

  // Abilities add to these.
  readonly commands: Partial<Record<Command, (caret?: number) => unknown>> = {};
  /** Each may make a button for the strip, while the cell is idle. */
  readonly extras: (() => Extra)[] = [];
  readonly onEdit: (() => void)[] = [];
  /** Called when a run's program starts. */
  readonly onStart: ((run: Run) => void)[] = [];
  /** Called once a run's output is on the page. */
  readonly onResult: ((result: Result) => void)[] = [];

  private loading = 0;

  constructor(
    readonly element: HTMLElement,
    readonly data: CellData,
    private readonly toolchain: Toolchain,
  ) {
    this.output = new Output(
      element.querySelector(".cell-output") ?? element.appendChild(el("div", { class: "cell-output" })),
    );
    this.output.element.before(this.status.element);
    const lines = element.querySelector<HTMLElement>(".cell-code code");
    this.code =
      lines &&
      new Code(lines, data, {
        highlight: (code: string) => toolchain.ask("highlight", { code }),
        onChange: (): void => {
          this.remark = null;
          if (this.message) this.message = this.code?.edited ? ["plain", t("run.edited")] : null;
          this.update();
          for (const listener of this.onEdit) listener();
        },
        onRun: () => void this.act("run-in-place"),
        onFormat: () => void this.act("format"),
        onLeave: (close: boolean): void => {
          this.button("edit")?.focus();
          if (close) this.code?.close();
          this.update();
        },
      });
  }

  /** Whether there is any result that an edit could make out of date. */
  get hasResult(): boolean {
    return !this.output.empty || this.data.player !== undefined;
  }

  /** Carries out a command, and tells the reader if it fails. */
  async act(command: Command, caret?: number): Promise<void> {
    try {
      await this.commands[command]?.(caret);
    } catch (error) {
      this.remark = ["bad", t("run.load-failed", messageOf(error))];
    }
    this.update();
  }

  /** Waits for the toolchain, showing its progress for as long as it is wanted. */
  async load(work: Promise<unknown>, wanted = (): boolean => true): Promise<void> {
    this.loading++;
    try {
      await this.toolchain.watch(work, (progress) => wanted() && this.status.showProgress(progress));
    } finally {
      this.loading--;
      if (this.toolchain.unkept && !document.querySelector(".run-unkept")) {
        const notice = el("p", { class: "run-notice run-unkept no-print", role: "alert" }, t("run.unkept"));
        this.status.element.before(notice);
      }
      this.update();
    }
  }

  /** Tells the boards and the player that the output is new. */
  announce(detail: { record?: () => Promise<unknown> } = {}): void {
    this.element.dispatchEvent(new CustomEvent("boardbook:output", { bubbles: true, detail }));
  }

  /** Brings the buttons, the marks and the strip in line with the cell's state. */
  update(): void {
    const { current, code, element } = this;
    element.classList.toggle("running", current !== null);
    element.classList.toggle("editing", code?.editing ?? false);
    element.classList.toggle("edited", code?.edited ?? false);
    element.classList.toggle("stale", this.stale);
    if (!current) element.classList.remove("streaming");
    this.showButton("stop", current !== null);
    this.showButton("reset", Boolean(code?.edited || code?.editing || this.output.replaced));
    if (this.loading === 0) this.showStatus();
  }

  private showStatus(): void {
    const { current, code, status } = this;
    const extras = this.extras.map((make) => make());
    // A cell whose code is hidden has no bar, so its buttons are in the strip.
    const spare = (action: Action): Extra =>
      !code && smallButton(action, t(`run.${action}`), () => void this.act(action));
    if (current) {
      status.show("busy", current.text, [spare("stop")]);
    } else if (this.task) {
      status.show("busy", this.task[0], [this.task[1]], true);
    } else if (this.remark) {
      const [tone, text, button] = this.remark;
      status.show(tone, this.stale ? `${text} ${t("run.stale-too")}` : text, [button, ...extras]);
    } else if (this.stale) {
      const text = t(code?.edited ? "run.stale-own" : "run.stale");
      status.show("warn", text, [spare("run"), ...extras], !code?.editing);
    } else if (this.message || code?.edited) {
      const [tone, text] = this.message ?? ["plain", t("run.edited")];
      status.show(tone, text, extras);
    } else {
      status.hide();
    }
  }

  private button(action: Action): HTMLElement | null {
    return this.element.querySelector(`.cell-tools [data-action="${action}"]`);
  }

  private showButton(action: Action, shown: boolean): void {
    const button = this.button(action);
    if (!button) return;
    if (!shown && button === document.activeElement) this.button("run")?.focus({ preventScroll: true });
    button.hidden = !shown;
  }
}
