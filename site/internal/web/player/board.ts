import { el } from "../shared";
import type { Choice, Scene } from "./choices";
import { type Drawing, moveAt, type Panel, type Recording, type Value } from "./recording";
import { drawingFor, sceneFor } from "./scene";

/** A board for a chain, or null if the recording has nothing to draw it on. */
export function littleBoard(r: Recording, board: Value, focus: Choice[] = []): SVGElement | null {
  if (!drawingFor(r, board)?.small || board.shape !== "squares") return null;
  const scene = sceneFor(r, board, "small");
  scene.draw({ chosen: board.squares ?? [], trying: focus[0] });
  return scene.picture;
}

/** The scene, as each step leaves it. */
export function boardPanel(r: Recording): Panel {
  const element = el("div", { class: "player-board" });
  let shown: Drawing | undefined;
  let scene: Scene | undefined;
  // The style sheet keeps the numbers legible, however far the picture shrinks.
  const measure = (): void =>
    element.style.setProperty("--pixel", String(1 / (element.querySelector("svg")?.getScreenCTM()?.a || 1)));
  new ResizeObserver(measure).observe(element);

  return {
    element,
    show(step: number): void {
      const { board, solved, mistaken, ...marks } = moveAt(r, step);
      const drawing = drawingFor(r, board);
      if (drawing && drawing !== shown) {
        shown = drawing;
        scene = sceneFor(r, board);
        element.replaceChildren(scene.picture);
        element.style.setProperty("--n", String(drawing.n));
        measure();
      }
      const chosen = board.squares ?? [];
      scene?.draw({ ...marks, chosen, good: solved && !mistaken ? chosen : [], clashes: r.safe || solved });
    },
  };
}
