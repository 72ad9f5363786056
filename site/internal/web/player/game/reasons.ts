// Says why a move is not the code's next. Every reason is something that the recording shows.
import { t } from "../../shared";
import { type Choice, holds, type Scene } from "../choices";
import { lastStep, type Recording } from "../recording";
import type { Move } from "./moves";

/** What the reader plays: a choice, or taking back one, or with no choice whichever the code takes back. */
export type Guess = { back: false; choice: Choice } | { back: true; choice?: Choice };

export function matches(move: Move, { back, choice }: Guess): boolean {
  return back === move.back && (!choice || holds(move.choices, choice));
}

/** The reader who insists, having been wrong about this move before, is told more. */
export function whyNot(r: Recording, scene: Scene, move: Move, guess: Guess, insists: boolean): string {
  const hints: string[] = [];
  if (guess.back) {
    hints.push(t(move.back ? "game.another-back" : "game.more-to-try"));
  } else {
    const reason = whyNotThere(r, scene, move, guess.choice);
    if (reason || !move.back) hints.push(reason || t("game.elsewhere", scene.name([guess.choice])));
    if (move.back && (insists || !reason)) hints.push(t("game.nothing-left"));
  }
  if (!move.back && scene.clash(move.before, move.choices[0] as Choice)) hints.push(t("game.lawless"));
  return hints.join(" ");
}

/** Returns "" if the recording shows no more than that the code does something else. */
function whyNotThere(r: Recording, scene: Scene, move: Move, choice: Choice): string {
  const name = scene.name([choice]);
  // Code that breaks the rule elsewhere may have any other reason for avoiding a clash.
  const clash = r.safe ? scene.clash(move.before, choice) : "";
  if (clash) return `${t("game.ruled-out", name)} ${clash}`;
  const tried = r.tree.nodes.find(
    ({ parent, squares = [] }) => parent === move.node && holds(squares, choice),
  );
  const settled = tried?.settled ?? tried?.born ?? 0;
  if (!tried || settled > lastStep(r)) return "";
  if (tried.refused) return t("game.refused", name);
  return t(settled < move.step ? "game.tried-already" : "game.later", name);
}
