// A cell's code or its input: the author's or the reader's, as it is shown, edited and stored.
import { el, t } from "../shared";
import { loadDrafts, saveDrafts } from "./drafts";
import { Editor, type EditorEvents } from "./editor";
import { Mirror } from "./mirror";
import { hideOffer, offersFor, setAside } from "./offers";
import type { CellData, Token } from "./protocol";
import { here, type Place } from "./storage";

export interface CodeEvents extends Omit<EditorEvents, "onInput"> {
  onChange(): void;
  highlight(code: string): Promise<Token[]>;
}

export class Code {
  readonly author: string;
  readonly mirror: Mirror;
  text: string;

  readonly place: Place;
  private readonly pre: HTMLElement;
  private readonly offers = el("div");
  private readonly unsaved = el("p", {
    class: "run-notice run-unsaved no-print",
    role: "alert",
    hidden: true,
  });
  private editor: Editor | null = null;

  /** The element is the code element that shows the author's lines. The label names the editor. */
  constructor(
    private readonly element: HTMLElement,
    data: Pick<CellData, "id" | "code">,
    private readonly label: string,
    private readonly events: CodeEvents,
  ) {
    this.place = here(data.id);
    this.text = this.author = data.code.replace(/\n$/, "");
    this.pre = element.parentElement ?? element;
    this.mirror = new Mirror(element, this.author, events.highlight);
    this.pre.parentElement?.before(this.offers);
    this.pre.parentElement?.after(this.unsaved);
  }

  get edited(): boolean {
    return this.text !== this.author;
  }

  get editing(): boolean {
    return this.editor !== null;
  }

  /** Takes the code from storage, and offers the reader's other versions. */
  restore(): void {
    const drafts = loadDrafts(this.place);
    const stored = drafts.find((draft) => draft.base === this.author)?.code ?? this.author;
    if (stored !== this.text && this.unsaved.hidden) {
      this.editor?.overwrite(stored);
      this.show(stored);
    }
    const shown = { base: this.author, code: this.text };
    this.offers.replaceChildren(...offersFor(this.place, shown, (code) => this.use(code)));
  }

  /** Opens the editor, and focuses it. */
  open(caret?: number): void {
    const opening = !this.editor;
    this.editor ??= new Editor(this.pre, this.place.id, this.label, this.text, {
      ...this.events,
      onInput: (code) => this.set(code),
    });
    this.editor.focus(caret ?? (opening ? 0 : undefined));
  }

  /** Opens the editor with the caret at the end of a line, counted from 1. */
  goTo(line: number): void {
    this.open(this.text.split("\n").slice(0, line).join("\n").length);
    this.element.children[line - 1]?.scrollIntoView({ block: "center" });
  }

  close(): void {
    this.editor?.close();
    this.editor = null;
  }

  /** Changes the code; in an open editor, as a step that can be undone. */
  replace(code: string): void {
    if (this.editor) this.editor.replace(code);
    else this.set(code);
  }

  /** Brings back the author's code. The reader's is kept, and offered when the page is next opened. */
  reset(): void {
    if (!this.edited) return;
    const draft = { base: this.author, code: this.text };
    this.replace(this.author); // first, since it makes room
    setAside(this.place, draft, true);
  }

  /** Takes other code, and offers the present edit instead. If that cannot be kept, it refuses. */
  adopt(code: string): boolean {
    const { author: base, text } = this;
    const refusal = this.edited && code !== text && setAside(this.place, { base, code: text });
    if (refusal) {
      this.unsaved.textContent = t(`run.unsaved-${refusal}`);
      this.unsaved.hidden = false;
      return false;
    }
    this.replace(code);
    this.restore();
    return true;
  }

  private use(code: string): void {
    this.open();
    if (this.adopt(code)) hideOffer(this.place, code);
  }

  private set(code: string): void {
    const refusal = saveDrafts(this.place, { base: this.author, code });
    this.unsaved.hidden = !refusal || code === this.author;
    const warning = refusal ? t(`run.unsaved-${refusal}`) : "";
    if (this.unsaved.textContent !== warning) this.unsaved.textContent = warning;
    this.show(code);
  }

  private show(code: string): void {
    this.text = code;
    this.mirror.show(code);
    this.events.onChange();
  }
}
