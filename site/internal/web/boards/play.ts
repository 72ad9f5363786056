import { el, t } from "../shared";
import { boardOf, draw, list } from "./draw";
import { cover } from "./grid";
import { attackers, holds, ruledOut, type Square, same, unsafe } from "./rules";

/** Lets the reader place and remove pieces on the board of a diagram.Play. */
export function play(root: HTMLElement, svg: SVGSVGElement): void {
  const board = boardOf(svg);
  const goal = Number(root.dataset.goal);
  // Even with no goal set, a queen in every column is a solution and no dead end.
  const enough = goal || (board.piece === "queen" ? board.n : Number.POSITIVE_INFINITY);
  const start = JSON.parse(root.dataset.start ?? "[]") as Square[];
  const history: Square[][] = [];
  let pieces = start;
  let pointed: Square | null = null;

  const change = (next: Square[]): void => {
    history.push(pieces);
    pieces = next;
    update();
  };
  const cells = cover(svg, {
    label: t(`boards.play.${board.piece}`),
    press(square) {
      pointed = holds(pieces, square) ? null : square; // a finger does not point before it presses
      change(holds(pieces, square) ? pieces.filter((other) => !same(other, square)) : [...pieces, square]);
    },
    point(square) {
      if (square === pointed) return;
      pointed = square;
      paint();
    },
  });

  const count = el("b");
  const verdict = el("strong");
  const reason = el("span");
  const status = el("p", { class: "play-verdict" }, verdict, " ", reason);
  const button = (label: string, onclick: () => void): HTMLButtonElement =>
    el("button", { type: "button", class: "button", onclick }, t(label));
  const undo = button("boards.undo", () => {
    pieces = history.pop() ?? pieces;
    update();
  });
  const reset = button("boards.reset", () => {
    if (pieces !== start) change(start);
  });
  const help = el("input", { type: "checkbox", checked: true, onchange: () => paint() });

  function paint(): void {
    // A queen rules out just the squares that it attacks, so its lines say it all.
    const lines = help.checked && board.piece === "queen" ? pieces : [];
    draw(svg, {
      pieces,
      pairs: true,
      attacks: pointed && (board.piece === "bishop" || !help.checked) ? [pointed] : lines,
      bad: help.checked && board.piece === "bishop" ? ruledOut(board, pieces) : [],
    });
  }

  function update(): void {
    paint();
    for (const cell of cells) {
      const taken = holds(pieces, cell.square);
      const attacking = attackers(board, pieces, cell.square).length;
      const words = [
        t("boards.square", ...cell.square),
        taken && t(`figure.${board.piece}`),
        attacking > 0 && t("boards.attackers", attacking),
      ];
      cell.button.setAttribute("aria-label", words.filter(Boolean).join(", "));
      cell.button.setAttribute("aria-pressed", String(taken));
    }
    const broken = unsafe(board, pieces);
    const full = pieces.length + ruledOut(board, pieces).length === board.n ** 2;
    let state = "safe";
    if (broken.length > 0) state = "unsafe";
    else if (pieces.length >= enough) state = "solved";
    // With no number to reach, a board with no room may be a best one, so it is not called a dead end.
    else if (full) state = Number.isFinite(enough) ? "dead-end" : "full";
    status.dataset.verdict = state;
    count.textContent = goal > 0 ? `${pieces.length} / ${goal}` : String(pieces.length);
    verdict.textContent = t(`boards.${state}`);
    if (state === "unsafe") reason.textContent = t(`boards.unsafe.${board.piece}`, list(broken));
    else if (state === "dead-end") reason.textContent = t("boards.stuck");
    else if (state === "full") reason.textContent = t("boards.no-room");
    else reason.textContent = t(`boards.safe.${board.piece}`);
    // Not disabled, which would take the keyboard's focus away.
    undo.setAttribute("aria-disabled", String(history.length === 0));
    reset.setAttribute("aria-disabled", String(pieces === start));
  }

  update();
  root.append(
    el(
      "div",
      { class: "touch-panel no-print" },
      el(
        "div",
        { role: "status" },
        el("p", { class: "play-count" }, t(`boards.count.${board.piece}`), " ", count),
        status,
      ),
      el("p", { class: "touch-controls" }, undo, reset),
      el("label", { class: "touch-choice" }, help, t("boards.ruled-out")),
      el("p", { class: "touch-hint" }, t("boards.play.hint")),
    ),
  );
}
