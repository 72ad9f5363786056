// Finds the scene that a recording is drawn in.

import { chessScene } from "./chess/scene";
import type { Scene } from "./choices";
import type { Drawing, Recording, Value } from "./recording";

export type Size = "full" | "small";

/** The empty picture that suits a value of board=; for a bare list of squares, the first. */
export function drawingFor(r: Recording, board?: Value): Drawing | undefined {
  return r.drawings.find(({ n, piece }) => n === board?.len && piece === board.text) ?? r.drawings[0];
}

/** Makes a scene with a picture of its own, for a value of board=. The recording must have a drawing. */
export function sceneFor(r: Recording, board?: Value, size: Size = "full"): Scene {
  const drawing = drawingFor(r, board) as Drawing;
  const template = document.createElement("template");
  template.innerHTML = drawing[size]; // from package diagram
  return chessScene(template.content.querySelector("svg") as SVGSVGElement, drawing);
}
