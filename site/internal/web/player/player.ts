// Puts the panels together. The player only shows a recording: it knows no algorithm.

import { el, t } from "../shared";
import { boardPanel } from "./board";
import { codePanel } from "./code";
import { controls, listen } from "./controls";
import { invite } from "./game/invitation";
import { layOut } from "./layout";
import { hasBoard, lastStep, type Panel, type Recording } from "./recording";
import { sentenceAt } from "./sentence";
import { stackPanel } from "./stack";
import { Transport } from "./transport";
import { treePanel } from "./tree";
import { valuesPanel } from "./values";

export interface Player {
  element: HTMLElement;
  readonly step: number;
  /** Shows a step, once the element is in the page; and if asked, takes the focus. */
  start(focus: boolean, step: number): void;
  /** Stops, and shows that another recording is on its way. */
  suspend(): void;
}

const narrowTree = 230; // the widest tree of calls that fits beside the code

function group(name: string, ...panels: (Panel | false)[]): HTMLElement {
  return el("div", { class: `player-${name}` }, ...panels.flatMap((panel) => (panel ? panel.element : [])));
}

export function createPlayer(r: Recording, name: string): Player {
  const transport = new Transport(r, show);
  const calls = r.frames.length > 2; // a single call makes neither a stack nor a tree
  const code = codePanel(r);
  const board = hasBoard(r) && boardPanel(r);
  const values = r.watches.length > 0 && valuesPanel(r);
  const tree = (calls || hasBoard(r)) && treePanel(r, (step) => transport.go(step));
  // Beside the code stands the board, or else a tree that is narrow enough.
  const beside = board || (layOut(r, 0).width <= narrowTree && tree);
  const stack = calls && stackPanel(r, beside ? 5 : 8);
  const main = group("main", code, values);
  const stage = el(
    "div",
    { class: "player-stage" },
    main,
    (beside || stack) && group("side", beside, stack),
    tree && tree !== beside && tree.element,
  );

  const sentence = el("p", { class: "player-sentence", "aria-atomic": "true" });
  const bar = controls(r, transport, sentence);
  const element = el(
    "div",
    { class: "player", role: "group", "aria-label": name, tabindex: -1 },
    stage,
    el(
      "div",
      { class: "player-bar" },
      bar.element,
      r.cut && el("p", { class: "player-cut" }, t("player.cut", lastStep(r) + 1)),
    ),
  );
  listen(element, r, transport);
  new IntersectionObserver((seen) => seen.at(-1)?.isIntersecting || transport.pause()).observe(element);

  /** Tells the code panel how tall the rest is, so that it can leave room for that in the window. */
  function fit(): void {
    // The column may be taller than its panels; and on a phone there is none.
    const room = main.offsetHeight
      ? main.offsetHeight - (values ? values.element.offsetHeight : 0)
      : code.element.offsetHeight;
    const unseen = stage.scrollHeight - stage.clientHeight; // in full screen the stage scrolls
    element.style.setProperty("--rest", `${element.offsetHeight + unseen - room}px`);
  }
  new ResizeObserver(fit).observe(bar.element);

  function show(): void {
    const { text, tone } = sentenceAt(r, transport.step);
    sentence.ariaLive = transport.playing ? "off" : "polite";
    sentence.textContent = text;
    sentence.dataset.tone = tone;
    sentence.classList.remove("crowded");
    sentence.classList.toggle("crowded", sentence.scrollHeight > sentence.clientHeight);
    for (const panel of [code, board, values, stack, tree, bar]) if (panel) panel.show(transport.step);
  }

  return {
    element,
    get step(): number {
      return transport.step;
    },
    start(focus: boolean, step: number): void {
      if (board && tree) {
        invite(element, r, transport, { board: board.element, tree: tree.element, bar: bar.element });
      }
      transport.go(step);
      fit();
      if (!focus) return;
      bar.forward.focus({ preventScroll: true });
      element.scrollIntoView({ block: "nearest", behavior: "auto" });
    },
    suspend(): void {
      transport.pause();
      element.inert = true;
      sentence.textContent = t("player.loading");
    },
  };
}
