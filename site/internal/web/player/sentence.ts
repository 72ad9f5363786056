// Says in words what a step has just done.

import { t } from "../shared";
import {
  callText,
  changedEntries,
  entries,
  hasBoard,
  Kind,
  lastStep,
  lineNumber,
  moveAt,
  type Recording,
  value,
} from "./recording";
import { sharedScene } from "./scene";

export interface Sentence {
  text: string;
  tone: "" | "good" | "bad" | "focus";
}

const mostChanges = 3;

export function sentenceAt(r: Recording, step: number): Sentence {
  const parts: string[] = [];
  let tone: Sentence["tone"] = "";
  const say = (text: string, mood: Sentence["tone"] = ""): void => {
    parts.push(text);
    tone ||= mood;
  };

  const solution = r.tree.solutions.indexOf(step) + 1;
  const move = hasBoard(r) ? moveAt(r, step) : undefined;
  if (solution > 0) tone = move?.mistaken ? "focus" : "good";
  const own = r.drawings[0]?.places ? ".places" : ""; // the plain labels speak of squares and pieces
  if (move) {
    const { board, placed, removed, trying, refused } = move;
    const { kind, name, clash } = sharedScene(r, board);
    if (removed.length > 0) say(t(`player.removed.${kind}`, name(removed)), "bad");
    if (placed.length > 0) say(t(`player.placed.${kind}`, name(placed)));
    if (refused) say(t(`player.refused${own}`, name([refused])), "bad");
    const reason = refused && r.safe && clash(board.squares ?? [], refused);
    if (reason) say(reason);
    if (trying && trying !== moveAt(r, step - 1).trying)
      say(t(`player.trying${own}`, name([trying])), "focus");
  }
  if (solution > 0) say(t(move?.mistaken ? `player.mistaken${own}` : "player.found", solution));
  if (r.steps.kind[step] === Kind.Panic) say(t("player.panic"), "bad");
  if (parts.length === 0) {
    const printed = r.printed[step] && t("player.printed", r.printed[step]);
    const happened = `${printed || outcome(r, step)} ${control(r, step) || changes(r, step)}`;
    parts.push(happened.trim() || nextLine(r, step));
  }
  if (step === lastStep(r)) say(r.cut ? t("player.stopped") : t("player.end"));
  return { text: parts.join(" ").trim(), tone };
}

/** Says how the condition came out that led to this step. */
function outcome(r: Recording, step: number): string {
  const tested = r.steps.tested[step] ?? 0;
  const number = lineNumber(r, Math.abs(tested));
  return number > 0 ? t(tested > 0 ? "player.true" : "player.false", number) : "";
}

/** Describes a call or a return. */
function control(r: Recording, step: number): string {
  const id = r.steps.frame[step] ?? 0;
  const frame = r.frames[id];
  if (r.steps.kind[step] === Kind.Call) {
    const resumes = frame?.maker && frame.maker !== frame.caller;
    return resumes
      ? t("player.resumed", brief(r, id), brief(r, frame.maker))
      : t("player.called", brief(r, id));
  }
  if (r.steps.kind[step] !== Kind.Return || !r.steps.line[step]) return "";
  const { text } = value(r, r.steps.result[step]);
  return text === undefined ? t("player.returned", brief(r, id)) : t("player.result", brief(r, id), text);
}

/** Writes a call, without its arguments if they would crowd the sentence. */
function brief(r: Recording, id: number | undefined): string {
  const text = callText(r, id);
  return text.length <= 40 ? text : text.replace(/\(.*/s, "(…)");
}

function changes(r: Recording, step: number): string {
  if (r.steps.frame[step] !== r.steps.frame[step - 1]) return "";
  const found: string[] = [];
  for (const watch of r.watches) {
    const name = watch.label ?? watch.expr;
    const [old, now] = [value(r, watch.values[step - 1]), value(r, watch.values[step])];
    if (old === now) continue;
    if (now.shape === "states" && old.shape === "states")
      return t("player.resized", name, old.len ?? 0, now.len ?? 0);
    if (now.shape === "text" && (now.text ?? "").length <= 24) found.push(`${name} = ${now.text}`);
    for (const i of changedEntries(r, watch, step)) found.push(`${name}[${i}] = ${entries(r, now)[i]}`);
  }
  if (found.length === 0) return "";
  return t(
    "player.changed",
    found.slice(0, mostChanges).join(", ") + (found.length > mostChanges ? ", …" : ""),
  );
}

function nextLine(r: Recording, step: number): string {
  const number = lineNumber(r, r.steps.line[step]);
  return number > 0 ? t("player.next-line", number) : "";
}
