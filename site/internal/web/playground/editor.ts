// A native textarea laid over a cell's highlighted code, so that input methods, undo and phones all work.
import { composing, el, pushButton, t } from "../shared";
import { type Change, closeBracket, newLine, tab } from "./indent";
import { shared } from "./mirror";

export interface EditorEvents {
  onInput(code: string): void;
  onRun(): void;
  /** Without it the text is not Go: nothing formats or indents it, and Tab moves on. */
  onFormat?(): void;
  /** The reader wants out: of the textarea, or of editing altogether. */
  onLeave(close: boolean): void;
}

export class Editor {
  private readonly area: HTMLTextAreaElement;
  private readonly footer: HTMLElement;
  private changing = false;

  /** Opens an editor on the pre element that shows the code. */
  constructor(
    private readonly pre: HTMLElement,
    id: string,
    label: string,
    code: string,
    private readonly events: EditorEvents,
  ) {
    const keys = `bb-editor-keys-${id}`;
    this.area = el("textarea", {
      class: "editor-input no-print",
      "aria-label": label,
      "aria-describedby": keys,
      tabindex: -1, // Tab indents in here, so tabbing through the page must not lead in; Edit does
      wrap: "off",
      spellcheck: "false",
      autocapitalize: "off",
      autocomplete: "off",
      autocorrect: "off",
    });
    this.area.value = code;
    this.area.addEventListener("input", () => events.onInput(this.area.value));
    this.area.addEventListener("keydown", (event) => this.onKey(event));
    this.area.addEventListener("beforeinput", (event) => this.onBeforeInput(event));
    this.area.addEventListener("scroll", () => {
      // The text beneath must move too, so the scrolling is handed to the box that holds both.
      pre.scrollLeft += this.area.scrollLeft;
      this.area.scrollTo(0, 0);
    });
    const hint = (key: string, label: string): HTMLElement =>
      el("span", {}, el("kbd", {}, key), " ", t(label));
    const button = (action: string, onclick: () => void): HTMLElement =>
      pushButton("quiet", { "data-action": action, onclick }, t(`run.${action}`));
    this.footer = el(
      "div",
      { class: "editor-footer no-print" },
      el("p", { id: keys }, hint("Shift+Enter", "run.key-run"), " ", hint("Esc", "run.key-leave")),
      events.onFormat ? button("format", events.onFormat) : "",
      button("close", () => events.onLeave(true)),
    );
    pre.append(this.area);
    pre.after(this.footer);
  }

  close(): void {
    this.area.remove();
    this.footer.remove();
  }

  /** Focuses the textarea. A caret, if given, is an offset in the code. */
  focus(caret?: number): void {
    if (caret !== undefined) this.area.setSelectionRange(caret, caret);
    this.area.focus({ preventScroll: true });
  }

  /** Shows code that changed elsewhere. It is not a step that the reader can undo. */
  overwrite(code: string): void {
    if (this.area.value !== code) this.area.value = code;
  }

  /** Replaces the code as one step that the reader can undo, keeping the caret on its line. */
  replace(code: string): void {
    const { value, selectionStart } = this.area;
    const line = value.slice(0, selectionStart).split("\n").length;
    const caret = code.split("\n").slice(0, line).join("\n").length;
    let [from, end] = shared(value, code);
    // Never cut between the halves of a surrogate pair.
    if (/[\ud800-\udbff]/.test(code.charAt(from - 1))) from--;
    if (/[\udc00-\udfff]/.test(code.charAt(code.length - end))) end--;
    const { scrollLeft } = this.pre;
    this.apply({
      from,
      to: value.length - end,
      text: code.slice(from, code.length - end),
      select: [caret, caret],
    });
    this.pre.scrollLeft = scrollLeft;
  }

  private apply({ from, to, text, select }: Change): void {
    if (this.area.value.slice(from, to) === text) return;
    this.focus();
    this.area.setSelectionRange(from, to);
    this.changing = true;
    // execCommand is deprecated, but nothing else changes a textarea and keeps its undo history.
    if (!document.execCommand(text ? "insertText" : "delete", false, text)) {
      this.area.setRangeText(text, from, to, "end");
      this.events.onInput(this.area.value);
    }
    this.changing = false;
    if (select) this.area.setSelectionRange(...select);
  }

  private onKey(event: KeyboardEvent): void {
    if (composing(event)) return;
    const { key, code, shiftKey, altKey } = event;
    const command = event.ctrlKey || event.metaKey;
    if (key === "Enter" && (shiftKey || command)) this.events.onRun();
    else if (key === "Escape") this.events.onLeave(false);
    else if (!this.events.onFormat) return;
    else if (key === "Tab" && !command && !altKey) this.apply(tab(this.area, shiftKey));
    else if (code === "KeyF" && shiftKey && altKey && !command) this.events.onFormat();
    else return;
    event.preventDefault();
  }

  /** Phones' keyboards send no useful key events, but they do announce their input. */
  private onBeforeInput(event: InputEvent): void {
    if (!this.events.onFormat || this.changing || event.isComposing || !event.cancelable) return;
    let change: Change | null = null;
    if (event.inputType === "insertLineBreak") change = newLine(this.area);
    else if (event.inputType === "insertText") change = closeBracket(this.area, event.data ?? "");
    if (!change) return;
    event.preventDefault();
    this.apply(change);
  }
}
