// What board= draws is a scene. Whatever it shows, the state of a search in it is a set of choices.

/** On a chess board, a row and a column. Elsewhere a place, and the number of a value in the recording. */
export type Choice = readonly [number, number];

/** The choices made so far, and the marks on them. */
export interface State {
  chosen: readonly Choice[];
  /** Those of the chosen that have just been made. */
  placed?: readonly Choice[];
  /** These three are not among the chosen, and are drawn faintly. */
  removed?: readonly Choice[];
  trying?: Choice;
  refused?: Choice;
  good?: readonly Choice[];
  /** Mark what breaks the rule, counting the refused choice. */
  clashes?: boolean;
}

/** A square, a cell, a node or an entry of a list, at which a choice can be made. */
export interface Place {
  name: string;
  /** Where it lies, in fractions of the picture's width and height. */
  box: { left: number; top: number; width: number; height: number };
  /** A square of a chess board has one, whose name is empty. */
  options: { choice: Choice; name: string }[];
}

export interface Scene {
  picture: SVGSVGElement;
  /** Ends the keys of labels that differ by scene, such as player.placed.queen. */
  kind: string;
  /** In reading order, without those that are given or blocked. */
  places(): Place[];
  /** Redraws the picture, and its text alternative. */
  draw(state: State): void;
  /** Names choices inside a sentence. */
  name(choices: readonly Choice[]): string;
  /** Names a choice in a few characters, for a node of the tree. */
  brief(choice: Choice): string;
  /** Says in a sentence why the rule forbids a further choice, or is empty if it does not. */
  clash(chosen: readonly Choice[], choice: Choice): string;
  /** Reports whether the choices break the rule. */
  broken(chosen: readonly Choice[]): boolean;
}

export function holds(all: readonly Choice[], [a, b]: Choice): boolean {
  return all.some((other) => other[0] === a && other[1] === b);
}

/** Turns a rectangle in a picture's own units into a place's box. */
export function boxIn(picture: SVGSVGElement, x: number, y: number, w: number, h: number): Place["box"] {
  const view = picture.viewBox.baseVal;
  return {
    left: (x - view.x) / view.width,
    top: (y - view.y) / view.height,
    width: w / view.width,
    height: h / view.height,
  };
}
