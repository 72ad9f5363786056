// Lists of states and pending closures, as rows of cards.

import { el, t } from "../shared";
import { littleBoard } from "./board";
import { most, scroller } from "./parts";
import { hasBoard, lineNumber, type Panel, type Recording, type Value, value, type Watch } from "./recording";

const mostClosures = 24;

/** The cards of a value, by their own values; 0 stands for those that are left out. */
function links(r: Recording, id: number | undefined): number[] {
  const head = value(r, id);
  if (head.shape === "states") return head.items ?? [];
  if (head.shape === "squares") return [id ?? 0];
  const ids: number[] = [];
  for (let at = head.shape === "closure" ? id : 0; at; at = value(r, at).next) {
    ids.push(ids.length < mostClosures ? at : 0);
    if (ids.length > mostClosures) break;
  }
  return ids;
}

/** Reports whether a list of states changes more often at its end than at its start. */
function worksAtEnd(r: Recording, watch: Watch): boolean {
  const lists = watch.values.map((id) => value(r, id)).filter((v) => v.shape === "states");
  const changes = (end: number): number =>
    lists.filter((v, i) => v.items?.at(end) !== lists[i - 1]?.items?.at(end)).length;
  return changes(-1) > changes(0);
}

/** The literal that a closure was made from. A declared function has only its name. */
function literalOf(r: Recording, closure: Value): Recording["literals"][number] {
  return (closure.text ? undefined : r.literals[closure.literal ?? 0]) ?? { code: closure.text ?? "" };
}

/** A closure's body. Before a call, "return" goes without saying. */
function closureCode(r: Recording, closure: Value): string {
  return literalOf(r, closure).code.replace(/^return (?=.*\()/, "") || "{}";
}

function captured(r: Recording, closure: Value): string {
  const names = literalOf(r, closure).captured ?? [];
  return names
    .flatMap((name, i) => (closure.items?.[i] ? [`${name}=${value(r, closure.items[i]).text}`] : []))
    .join(", ");
}

function details(r: Recording, closure: Value): string {
  const { name } = literalOf(r, closure);
  return [(name ? `${name}: ` : "") + closureCode(r, closure), captured(r, closure)]
    .filter(Boolean)
    .join("  ·  ");
}

function card(r: Recording, v: Value): HTMLElement {
  if (v.shape !== "closure") return el("li", {}, littleBoard(r, v));
  const number = lineNumber(r, literalOf(r, v).line);
  const line = el("small", {}, number > 0 ? t("player.line", number) : t("player.given"));
  const board = littleBoard(r, value(r, v.board), value(r, v.focus).squares);
  const title = details(r, v);
  if (board) return el("li", { title }, board, line, el("span", { class: "visually-hidden" }, title));
  const text = el(
    "div",
    { class: "player-closure" },
    el("code", {}, closureCode(r, v)),
    el("b", {}, captured(r, v)),
  );
  return el("li", { title }, text, line);
}

/** Counts states, or the closures that wait in front of the one that the search began with. */
function size(r: Recording, chain: Value): number {
  let end = chain;
  while (end.next) end = value(r, end.next);
  const given = !literalOf(r, end).line || (hasBoard(r) && !end.board);
  return (chain.len ?? 0) - (end.shape === "closure" && given ? 1 : 0);
}

/** A chain, whose length goes beside its name. Cards that have just joined it are marked. */
export function chainView(r: Recording, watch: Watch, all: Value[], name: HTMLElement): Panel {
  const closures = all.some((v) => v.shape === "closure");
  const counted = (v: Value): boolean => v.shape === "closure" || v.shape === "states";
  const longest = most(all.filter(counted).map((v) => size(r, v)));
  const atEnd = worksAtEnd(r, watch);

  const count = el("span", { class: "player-count" });
  const gauge = el("span", { class: "player-gauge" });
  if (longest > 0) name.append(count, gauge);
  const cards = el("ol", { class: closures ? "closures" : "states" });
  const box = scroller("player-cards", watch.label ?? watch.expr, cards);
  // A card with a board has no room for words, so those of the first closure go below.
  const first = all.some((v) => v.board)
    ? el("code", { class: "player-first", "aria-hidden": "true" })
    : null;
  let shown = "";

  return {
    element: el("dd", {}, box, first),
    show(step: number): void {
      const [id, previous] = [watch.values[step], watch.values[step - 1]];
      if (shown === `${previous} ${id}`) return;
      shown = `${previous} ${id}`;
      const now = value(r, id);
      const length = counted(now) ? (now.len ?? 0) : 0;
      const waiting = counted(now) ? size(r, now) : 0;
      count.textContent = counted(now) ? t(closures ? "player.pending" : "player.states", waiting) : "";
      gauge.style.setProperty("--share", String(counted(now) ? waiting / longest : 0));
      if (first) first.textContent = now.shape === "closure" ? details(r, now) : "";

      const [ids, before] = [links(r, id), value(r, previous)];
      const gained = counted(before) ? length - (before.len ?? 0) + (closures ? 0 : 1) : 0;
      const old = links(r, previous);
      cards.replaceChildren(
        ...ids.map((link, i) => {
          if (!link) return el("li", { class: "player-more" }, t("player.more", length - ids.length + 1));
          const item = card(r, value(r, link));
          const fromHead = atEnd ? ids.length - 1 - i : i;
          item.classList.toggle("changed", fromHead < gained && !old.includes(link));
          return item;
        }),
      );
      if (ids.length === 0) cards.append(el("li", { class: "player-more" }, absence(now)));
      box.scrollLeft = atEnd ? box.scrollWidth : 0;
    },
  };
}

function absence(v: Value): string {
  if (v.shape === "states") return t("player.empty");
  return v.shape === "unavailable" ? t("player.unavailable") : (v.text ?? "–");
}
