// One cell on the page: what its buttons do, and what it says about its state.
import { judge } from "../exercises/verdict";
import { el, t } from "../shared";
import type { Action } from "./actions";
import { Code } from "./code";
import { execute, record } from "./execute";
import type { Lesson } from "./lesson";
import { Output, throttle } from "./output";
import type { CellData, Edits, Failure, Rendered } from "./protocol";
import { messageOf } from "./rpc";
import { type Extra, Status, smallButton, type Tone } from "./status";
import { saveProgram } from "./takeaway";

export class Cell {
  /** Null when only the output is shown. */
  readonly code: Code | null;
  stale = false;
  /** That of the program which gave the output; empty for the author's program. */
  fingerprint = "";

  private readonly output: Output;
  private readonly status = new Status();
  /** The run under way, and whether its program has started. */
  private current: { control: AbortController; started: boolean } | null = null;
  /** How the last run went, or what the reader last did. A stale mark takes its place. */
  private message: [Tone, string] | null = null;
  /** An answer to the reader's last action that even a stale mark does not hide. */
  private remark: [Tone, string, Extra?] | null = null;
  /** The later cell that is running because the reader asked to update them all. */
  private updating: Cell | null = null;
  private loading = 0;

  constructor(
    private readonly element: HTMLElement,
    readonly data: CellData,
    private readonly lesson: Lesson,
  ) {
    this.output = new Output(
      element.querySelector(".cell-output") ?? element.appendChild(el("div", { class: "cell-output" })),
    );
    this.output.element.before(this.status.element);
    const lines = element.querySelector<HTMLElement>(".cell-code code");
    this.code =
      lines &&
      new Code(lines, data, {
        highlight: (code: string) => lesson.toolchain.ask("highlight", { code }),
        onChange: (): void => {
          this.remark = null;
          if (this.message) this.message = this.code?.edited ? ["plain", t("run.edited")] : null;
          this.update();
          lesson.changed();
        },
        onRun: () => void this.run("run"),
        onFormat: () => this.attempt(this.format()),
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

  act(action: Action, caret?: number): void {
    if (action === "edit") this.attempt(this.edit(caret));
    else if (action === "download") this.attempt(this.download());
    else if (action === "stop") this.stop();
    else if (action === "reset") this.reset();
    else {
      void this.run(action);
      this.status.reveal();
    }
  }

  /** Runs the cell or its check, in place of any run under way. Resolves to false if it was cut short. */
  async run(purpose: "run" | "check"): Promise<boolean> {
    const { toolchain } = this.lesson;
    this.current?.control.abort();
    const run = { control: new AbortController(), started: false };
    this.current = run;
    this.remark = null;
    this.update();
    let ended = false;
    const stream = throttle(async (output: string): Promise<void> => {
      // A helper that has failed is reported by the last rendering.
      const rendered = ended ? null : await toolchain.ask("render", { output }).catch(() => null);
      if (!rendered || ended || this.current !== run) return;
      this.output.show(rendered.html);
      this.element.classList.add("streaming");
    });
    try {
      await this.load(toolchain.load(), () => this.current === run);
      if (this.current !== run) return false;
      const edits = this.lesson.edits();
      this.output.invalidate();
      const { outcome, fingerprint } = await execute(toolchain, {
        cell: this.data.id,
        purpose,
        edits,
        signal: run.control.signal,
        onOutput: (output: string): void => {
          if (!run.started) {
            run.started = true;
            this.update();
          }
          stream(output);
        },
      });
      ended = true;
      const rendered = await toolchain.ask("render", outcome);
      if (this.current !== run) return false;
      const stopped = run.control.signal.aborted;
      this.message = stopped ? ["plain", t("run.stopped")] : this.verdict(purpose, rendered);
      this.finish(rendered, fingerprint, edits);
      return !stopped;
    } catch (error) {
      if (this.current === run) this.remark = ["bad", t("run.load-failed", messageOf(error))];
      return false;
    } finally {
      ended = true;
      if (this.current === run) this.current = null;
      this.update();
    }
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
    const { current, code } = this;
    const later = code?.edited ? this.lesson.staleAfter(this).length : 0;
    const catchUp =
      later > 0 && smallButton("update", t("run.update-later", later), () => void this.catchUp());
    if (current) {
      const stop = !code && smallButton("stop", t("run.stop"), () => this.stop());
      this.status.show("busy", t(current.started ? "run.running" : "run.compiling"), [stop]);
    } else if (this.updating) {
      const stop = smallButton("stop-update", t("run.stop"), () => this.updating?.act("stop"));
      this.status.show("busy", t("run.updating", this.updating.data.id), [stop], true);
    } else if (this.remark) {
      const [tone, text, button] = this.remark;
      const stale = this.stale ? ` ${t("run.stale-too")}` : "";
      this.status.show(tone, text + stale, [button, catchUp]);
    } else if (this.stale) {
      const run = !code && smallButton("run", t("run.run"), () => this.act("run"));
      this.status.show(
        "warn",
        t(code?.edited ? "run.stale-own" : "run.stale"),
        [run, catchUp],
        !code?.editing,
      );
    } else if (this.message || code?.edited) {
      const [tone, text] = this.message ?? ["plain", t("run.edited")];
      this.status.show(tone, text, [catchUp]);
    } else {
      this.status.hide();
    }
  }

  /** Runs the stale cells after this one in turn, until the reader stops one. */
  private async catchUp(): Promise<void> {
    for (const later of this.lesson.staleAfter(this)) {
      this.updating = later;
      this.update();
      if (later.stale && !(await later.run("run"))) break;
    }
    this.updating = null;
    this.update();
  }

  private verdict(purpose: "run" | "check", rendered: Rendered): [Tone, string] {
    const { id, expect } = this.data;
    if (purpose === "check") return judge(id, rendered, this.lesson);
    if (!rendered.failure) return ["good", t(rendered.html ? "run.done" : "run.done-silently")];
    return rendered.failure.cause === expect ? ["plain", t("run.expected")] : ["bad", t("run.failed")];
  }

  private finish(rendered: Rendered, fingerprint: string, edits: Edits): void {
    const { id, player } = this.data;
    this.output.show(rendered.html);
    this.fingerprint = fingerprint;
    this.stale = false;
    const pristine = Object.keys(edits).length === 0;
    if (!pristine) this.pointAt(rendered.failure);
    this.announce(player && !pristine ? { record: () => record(this.lesson.toolchain, id, edits) } : {});
    this.lesson.changed();
  }

  /** Marks the lines at fault, and makes each place in the output lead to its line. */
  private pointAt(failure: Failure | undefined): void {
    const own = (failure?.places ?? [])
      .filter((place) => place.cell === this.data.id)
      .map((place) => place.line);
    this.code?.markFaults(failure?.cause === "panic" ? own.slice(0, 1) : own);
    for (const place of this.output.element.querySelectorAll<HTMLElement>("[data-place]")) {
      const cell = this.lesson.cells.get(place.dataset.place ?? "");
      const line = Number(place.dataset.line);
      const where = place.querySelector("span");
      if (!cell?.code || !line || !where) continue;
      const onclick = (): void => {
        cell.code?.goTo(line);
        cell.update();
      };
      where.replaceChildren(el("button", { type: "button", class: "run-place", onclick }, where.textContent));
    }
  }

  /** Tells the boards and the player that the output is new. */
  private announce(detail: { record?: () => Promise<unknown> }): void {
    this.element.dispatchEvent(new CustomEvent("boardbook:output", { bubbles: true, detail }));
  }

  private stop(): void {
    this.current?.control.abort();
    if (this.current?.started) return; // the run ends itself, and shows what was printed
    this.current = null;
    this.remark = ["plain", t("run.stopped")];
    this.status.show("plain", t("run.stopped"));
    this.update();
  }

  private reset(): void {
    const { code } = this;
    if (!code) return;
    this.current?.control.abort();
    this.current = null;
    const discarded = code.edited ? code.text : null;
    code.replace(code.author);
    code.markFaults([]);
    const undo =
      discarded !== null &&
      smallButton("undo", t("run.undo"), () => {
        code.open();
        code.replace(discarded);
      });
    this.message = null;
    this.remark = undo ? ["plain", t("run.was-reset"), undo] : null;
    if (this.output.replaced) {
      this.output.restore();
      this.fingerprint = "";
      this.announce({});
    }
    this.lesson.changed();
    this.update();
  }

  private async edit(caret?: number): Promise<void> {
    this.code?.open(caret);
    this.update();
    await this.load(this.lesson.toolchain.load());
  }

  private async format(): Promise<void> {
    const { toolchain } = this.lesson;
    await this.load(toolchain.helper.get());
    const code = this.code?.text ?? "";
    const formatted = await toolchain.ask("format", { code });
    if (code !== this.code?.text) return; // the reader has typed on
    if ("code" in formatted) {
      this.code.replace(formatted.code);
      this.remark = ["good", t("run.formatted")];
    } else {
      this.code.markFaults([formatted.line]);
      this.remark = ["bad", t("run.unformatted", formatted.line, formatted.error)];
    }
  }

  private async download(): Promise<void> {
    const { toolchain } = this.lesson;
    await this.load(toolchain.helper.get());
    this.remark = await saveProgram(toolchain, this.data.id, this.code?.text ?? "", this.lesson.edits());
  }

  /** Waits for the toolchain, showing its progress for as long as it is wanted. */
  private async load(work: Promise<unknown>, wanted = (): boolean => true): Promise<void> {
    this.loading++;
    try {
      await this.lesson.toolchain.watch(work, (progress) => wanted() && this.status.showProgress(progress));
    } finally {
      this.loading--;
      this.update();
    }
  }

  private attempt(work: Promise<void>): void {
    work
      .catch((error: unknown): void => {
        this.remark = ["bad", t("run.load-failed", messageOf(error))];
      })
      .finally(() => this.update());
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
