import { draw, list } from "../boards/draw";
import type { Square } from "../boards/rules";
import { el, t } from "../shared";
import { type Drawing, moveAt, type Panel, type Recording, type Value } from "./recording";

/** The empty board that suits a placement; for a bare list of squares, the first. */
function drawingFor(r: Recording, board: Value): Drawing | undefined {
  return r.drawings.find(({ n, piece }) => n === board.len && piece === board.text) ?? r.drawings[0];
}

function emptyBoard(drawing: Drawing, size: "full" | "small"): SVGSVGElement {
  const template = el("template");
  template.innerHTML = drawing[size]; // from package diagram
  const svg = template.content.querySelector("svg") as SVGSVGElement;
  Object.assign(svg.dataset, { n: drawing.n, piece: drawing.piece });
  svg.setAttribute("role", "img");
  return svg;
}

function describe(svg: SVGElement, { n, piece }: Drawing, pieces: Square[]): void {
  const label = pieces.length > 0 ? t(`figure.board.${piece}`, n, list(pieces)) : t("figure.board.empty", n);
  svg.setAttribute("aria-label", label);
}

/** A board for a chain, or null if the recording has nothing to draw it on. */
export function littleBoard(r: Recording, board: Value, focus: Square[] = []): SVGElement | null {
  const drawing = drawingFor(r, board);
  if (!drawing || board.shape !== "squares") return null;
  const svg = emptyBoard(drawing, "small");
  draw(svg, { pieces: board.squares ?? [], focus });
  describe(svg, drawing, board.squares ?? []);
  return svg;
}

/** The board. A piece that is being tried, is refused or has just left is drawn faintly. */
export function boardPanel(r: Recording): Panel {
  const element = el("div", { class: "player-board" });
  let shown: Drawing | undefined;

  return {
    element,
    show(step: number): void {
      const { board, placed, removed, trying, refused, solved, mistaken } = moveAt(r, step);
      const drawing = drawingFor(r, board);
      if (!drawing) return;
      if (drawing !== shown) {
        shown = drawing;
        element.replaceChildren(emptyBoard(drawing, "full"));
        element.style.setProperty("--n", String(drawing.n));
      }

      const svg = element.firstElementChild as SVGElement;
      const pieces = board.squares ?? [];
      const bad = refused ? [refused] : [];
      const focus = trying ? [trying] : [];
      const good = solved && !mistaken ? pieces : [];
      // A refused piece joins the others, so that the lines between them show why.
      draw(svg, { pieces: [...pieces, ...bad], pairs: r.safe || solved, bad, focus, good });
      const drawn = svg.querySelector(".dg-pieces") as SVGElement;
      for (const [i, piece] of [...drawn.children].entries()) {
        const square = pieces[i];
        if (!square) piece.classList.add("player-ghost");
        else if (placed.includes(square)) piece.classList.add("player-placed");
      }
      drawn.append(...ghosts(svg, focus, "player-ghost"), ...ghosts(svg, removed, "player-removed"));
      describe(svg, drawing, pieces);
    },
  };
}

/** Draws pieces on a copy of a board, and returns them. */
function ghosts(svg: SVGElement, pieces: Square[], style: string): Element[] {
  if (pieces.length === 0) return [];
  const copy = svg.cloneNode(true) as SVGElement;
  draw(copy, { pieces });
  const drawn = [...copy.querySelectorAll(".dg-pieces > *")];
  for (const piece of drawn) piece.classList.add(style);
  return drawn;
}
