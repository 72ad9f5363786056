// "You be the search": the reader plays the recorded search's moves.
import { el, pushButton, t } from "../../shared";
import { holds, type Place, type State } from "../choices";
import { type Drawing, Kind, type Recording, value } from "../recording";
import { drawingFor, sceneFor } from "../scene";
import { treePanel } from "../tree";
import { type Move, upTo } from "./moves";
import { type Guess, matches, whyNot } from "./reasons";
import { Round } from "./round";
import { type Table, table } from "./table";

export interface GameEvents {
  /** The code, the values and the stack are to show this step. */
  follow(step: number): void;
  /** The game has come to a pause or to its end. */
  finished(round: Round): void;
}

type Tone = "" | "good" | "bad" | "focus";

function button(name: string, onclick: () => void, label = t(`game.${name}`)): HTMLButtonElement {
  return pushButton(`game-${name}`, { onclick }, label);
}

export class Game {
  // These three take the places of the player's own.
  readonly board = el("div", { class: "player-board game-board" });
  tree: HTMLElement = el("div");
  readonly bar: HTMLElement;

  private readonly sentence = el("p", { class: "game-sentence", role: "status" });
  private readonly score = el("p", { class: "game-score" });
  private readonly options = el("div", { class: "game-options", role: "group" });
  private readonly back = button("back", () => this.guess({ back: true }));
  private readonly reveal = button("show", () => this.play(true));
  private readonly onward = button("on", () => this.goOn());
  private round: Round;
  private table!: Table;
  private drawing?: Drawing;

  constructor(
    private readonly r: Recording,
    private readonly moves: Move[],
    private readonly events: GameEvents,
  ) {
    this.round = new Round(r, moves);
    this.onward.classList.add("primary");
    const again = button("again", () => this.start());
    again.classList.add("quiet");
    const buttons = el(
      "div",
      { class: "game-buttons" },
      this.back,
      this.reveal,
      this.onward,
      again,
      this.score,
    );
    this.bar = el("div", { class: "game-bar" }, this.sentence, this.options, buttons);
    for (const part of [this.board, this.bar]) part.addEventListener("keydown", (event) => this.key(event));
  }

  start(): void {
    this.round = new Round(this.r, this.moves);
    this.turn();
    this.say(t("game.start"));
    this.table.focus();
  }

  private key(event: KeyboardEvent): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const option = [...this.options.querySelectorAll("button")].find(
      ({ textContent: name }) => name === event.key || name?.replace(/\D/g, "") === event.key,
    );
    const target = option ?? { Backspace: this.back, KeyB: this.back, KeyS: this.reveal }[event.code];
    if (event.key === "Escape" && this.options.firstChild) {
      this.draw();
      this.say(t("game.next"));
    } else if (target) target.click();
    else return;
    event.preventDefault();
  }

  /** Pressing a place that is taken takes it back. One with several options asks which. */
  private press(place: Place): void {
    const { next, paused } = this.round;
    if (!next || paused) return;
    const held = place.options.find(({ choice }) => holds(next.before, choice));
    const only = held ?? (place.options.length === 1 ? place.options[0] : undefined);
    if (only) {
      this.guess(held ? { back: true, choice: only.choice } : { back: false, choice: only.choice });
      return;
    }
    this.draw({}, place);
    this.say(t("game.which", place.name));
    this.options.ariaLabel = place.name;
    this.options.append(
      ...place.options.map(({ choice, name }) =>
        button("option", () => this.guess({ back: false, choice }), name),
      ),
    );
    this.options.querySelector("button")?.focus({ preventScroll: true });
  }

  private guess(guess: Guess): void {
    const { round, r } = this;
    const { next } = round;
    if (!next || round.paused || (guess.back && next.before.length === 0)) return;
    if (matches(next, guess)) {
      this.play(false);
      return;
    }
    this.say(whyNot(r, this.table.scene, next, guess, round.erred), "bad");
    round.err();
    this.draw(guess.back ? {} : { refused: guess.choice });
  }

  private play(shown: boolean): void {
    const { round, r } = this;
    const move = round.next;
    if (!move || round.paused) return;
    const { scene } = this.table;
    round.advance(shown);
    const { next, solution, paused } = round;
    const broken = scene.broken(move.after);
    const parts = [
      !shown && t("game.right"),
      t(`player.${move.back ? "removed" : "placed"}.${scene.kind}`, scene.name(move.choices)),
      solution > 0 && t(broken ? "game.false-solution" : "game.solution", solution),
      !solution && !move.back && broken && !scene.broken(move.before) && t("game.breaks-rule"),
      !next && t(r.cut ? "game.cut" : r.steps.kind.at(-1) === Kind.Panic ? "game.panic" : "game.over"),
      paused && next && !solution && t("game.pause"),
    ];
    this.say(
      parts.filter(Boolean).join(" "),
      broken && solution ? "focus" : shown && !solution ? "" : "good",
    );
    this.turn(move.back ? { removed: move.choices } : { placed: move.choices });
    if (!paused) return;
    this.events.finished(round);
    (next ? this.onward : this.bar.querySelector<HTMLElement>(".game-again"))?.focus({ preventScroll: true });
  }

  private goOn(): void {
    this.round.paused = false;
    this.turn();
    this.say(t("game.next"));
    this.table.focus();
  }

  /** Brings the panels to the position after the last move. */
  private turn(marks: Partial<State> = {}): void {
    const { r, round } = this;
    const { step } = round;
    // A run may go from one board to another, and the reader must be able to press the next.
    const board = value(r, r.tree.boards[((!round.paused && round.next) || round.last)?.step ?? 0]);
    if (drawingFor(r, board) !== this.drawing) {
      const focused = this.board.contains(document.activeElement);
      this.drawing = drawingFor(r, board);
      this.table = table(sceneFor(r, board), (place) => this.press(place));
      this.board.replaceChildren(this.table.element);
      if (focused) this.table.focus();
    }
    const tree = treePanel(upTo(r, step), () => {});
    this.tree.replaceWith(tree.element);
    this.tree = tree.element;
    tree.show(step);
    this.events.follow(step);
    this.draw(marks);
  }

  private draw(marks: Partial<State> = {}, selected?: Place): void {
    const { last, next, paused, solution, played, mistakes, shown } = this.round;
    const chosen = last?.after ?? next?.before ?? [];
    const solved = paused && solution > 0;
    const good = solved && !this.table.scene.broken(chosen) ? chosen : [];
    this.table.draw({ ...marks, chosen, good, clashes: this.r.safe || solved }, selected);
    if (this.options.contains(document.activeElement)) this.table.focus();
    this.options.replaceChildren();
    this.back.ariaDisabled = String(chosen.length === 0);
    this.back.hidden = this.reveal.hidden = paused;
    this.onward.hidden = !paused || !next;
    this.score.textContent = t("game.score", played, mistakes, shown);
  }

  private say(text: string, tone: Tone = ""): void {
    this.sentence.textContent = text;
    this.sentence.dataset.tone = tone;
  }
}
