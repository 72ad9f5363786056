// Finds the scene that a recording is drawn in. Each kind has a script and a feature of its own.

import type { Drawing, Recording, Value } from "../generated/recording";
import type { Scene } from "./choices";

export type SceneMaker = (picture: SVGSVGElement, drawing: Drawing, r: Recording) => Scene;

/** Names the folder of the code that a drawing needs. */
export function familyOf(drawing: Drawing): "chess" | "places" {
  return drawing.piece === "queen" || drawing.piece === "bishop" ? "chess" : "places";
}

/** The empty picture that suits a value of board=; for a bare list of squares, the first. */
export function drawingFor(r: Recording, board?: Value): Drawing | undefined {
  const suits = (d: Drawing): boolean =>
    d.piece === board?.text &&
    d.setting === board.setting &&
    (d.n === board.len || board.shape === "choices");
  return r.drawings.find(suits) ?? r.drawings[0];
}

/** Makes a scene with a picture of its own, for a value of board=. The recording must have a drawing. */
export function sceneFor(r: Recording, board?: Value, size: "full" | "small" = "full"): Scene {
  const drawing = drawingFor(r, board) as Drawing;
  const template = document.createElement("template");
  template.innerHTML = drawing[size]; // from package diagram
  const make = window.boardbookScenes?.[familyOf(drawing)] as SceneMaker;
  return make(template.content.querySelector("svg") as SVGSVGElement, drawing, r);
}

const made = new WeakMap<Drawing, Scene>();

/** Like sceneFor, but all callers share the scene: it is for its names and its rule, not for drawing. */
export function sharedScene(r: Recording, board?: Value): Scene {
  const drawing = drawingFor(r, board) as Drawing;
  const scene = made.get(drawing) ?? sceneFor(r, board);
  made.set(drawing, scene);
  return scene;
}
