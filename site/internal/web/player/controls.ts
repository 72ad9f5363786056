import { screenButton } from "../screen/launch";
import { el, icon, pushButton, svg, t } from "../shared";
import { lastStep, type Panel, type Recording, searches } from "./recording";
import { speeds, type Transport } from "./transport";

const icons = {
  start: "M6 5v14M18 6l-7 6 7 6",
  back: "M15 6l-7 6 7 6",
  forward: "M9 6l7 6-7 6",
  play: "M7 5v14l12-7z",
  pause: "M8 5v14M16 5v14",
  backtrack: "M9 14L4 9l5-5M4 9h10a6 6 0 0 1 0 12h-3",
  solution: "M4 13l5 5L20 7",
};

export interface Controls extends Panel {
  /** The button that has the focus when the player opens. */
  forward: HTMLElement;
}

function button(name: keyof typeof icons, label: string, key: string, act: () => void): HTMLElement {
  const text = t(label);
  return pushButton(
    `player-${name}`,
    {
      title: `${text} (${{ ArrowLeft: "←", ArrowRight: "→" }[key] ?? key})`,
      "aria-label": text,
      "aria-keyshortcuts": key,
      onclick: act,
    },
    icon(icons[name]),
    el("span", { class: "long" }, text),
    label.startsWith("player.next-") && el("span", { class: "short" }, t(label.replace("next-", ""))),
  );
}

/** Goes to the next of some steps or, going back, to the previous one. */
function jump(transport: Transport, steps: number[], back = false): void {
  const to = back ? steps.findLast((at) => at < transport.step) : steps.find((at) => at > transport.step);
  if (to !== undefined) transport.go(to);
}

export function controls(r: Recording, transport: Transport, sentence: HTMLElement): Controls {
  const last = lastStep(r);
  const { backtracks, solutions } = r.tree;
  const start = button("start", "player.start", "Home", () => transport.go(0));
  const back = button("back", "player.back", "ArrowLeft", () => transport.by(-1));
  const play = button("play", "player.play", "P", () => transport.toggle());
  const forward = button("forward", "player.forward", "ArrowRight", () => transport.by(1));
  const undoing = searches(r) ? "player.next-backtrack" : "player.next-return";
  const backtrack = button("backtrack", undoing, "B", () => jump(transport, backtracks));
  const solution = button("solution", "player.next-solution", "S", () => jump(transport, solutions));
  forward.classList.add("primary");

  const speed = el(
    "select",
    { class: "player-speed", "aria-label": t("player.speed"), title: t("player.speed") },
    ...speeds.map((factor) => el("option", { value: factor, selected: factor === 1 }, `${factor}×`)),
  );
  speed.addEventListener("change", () => transport.setSpeed(Number(speed.value)));

  const slider = el("input", {
    type: "range",
    min: 1,
    max: last + 1,
    value: 1,
    "aria-label": t("player.step"),
  });
  slider.addEventListener("input", () => transport.go(slider.valueAsNumber - 1));
  const total = (last + 1).toLocaleString("en");
  const position = el("span", {
    class: "player-position",
    style: `--chars: ${2 * total.length + 3}`,
    "aria-hidden": "true",
  });

  const element = el(
    "div",
    { class: "player-controls" },
    sentence,
    el("div", { class: "player-buttons" }, back, forward, play),
    el(
      "div",
      { class: "player-jumps" },
      (searches(r) || backtracks.length > 0) && backtrack,
      r.hasFound && solution,
    ),
    el(
      "div",
      { class: "player-timeline" },
      start,
      el("div", { class: "player-slider" }, marks(r), slider),
      position,
      speed,
      screenButton(),
    ),
  );

  return {
    element,
    forward,
    show(step: number): void {
      slider.value = String(step + 1);
      slider.ariaValueText = t("player.position", step + 1, last + 1);
      slider.style.setProperty("--share", String(step / Math.max(last, 1)));
      position.textContent = `${(step + 1).toLocaleString("en")} / ${total}`;
      // Not "disabled", which would drop the focus of a reader who has just reached the end.
      start.ariaDisabled = back.ariaDisabled = String(step === 0);
      forward.ariaDisabled = String(step === last);
      backtrack.ariaDisabled = String(step >= (backtracks.at(-1) ?? 0));
      solution.ariaDisabled = String(step >= (solutions.at(-1) ?? 0));
      const state = transport.playing ? "pause" : "play";
      play.querySelector("path")?.setAttribute("d", icons[state]);
      play.ariaLabel = (play.lastElementChild as HTMLElement).textContent = t(`player.${state}`);
      play.title = `${play.ariaLabel} (P)`;
    },
  };
}

/** Marks the solutions above the slider's track. */
function marks(r: Recording): SVGElement {
  const share = (step: number): string => ((100 * step) / Math.max(lastStep(r), 1)).toFixed(1);
  const places = [...new Set(r.tree.solutions.map(share))];
  return svg(
    "svg",
    { "aria-hidden": "true" },
    ...places.map((x) => svg("circle", { cx: `${x}%`, cy: 3, r: 3 })),
  );
}

/** Listens for the player's keys. They go by their place on the keyboard, so that they work in Hangul mode. */
export function listen(element: HTMLElement, r: Recording, transport: Transport): void {
  element.addEventListener("keydown", (event) => {
    const target = event.target as HTMLElement;
    if (event.altKey || event.ctrlKey || event.metaKey || target.matches("select")) return;
    if (element.matches(".in-game")) return; // stepping would give the next move away
    const scrolls = target.matches(".player-scroll") && target.scrollWidth > target.clientWidth;
    const stride = event.shiftKey ? 10 : 1;
    const actions: Record<string, false | (() => void)> = {
      ArrowLeft: !scrolls && (() => transport.by(-stride)),
      ArrowRight: !scrolls && (() => transport.by(stride)),
      Home: () => transport.go(0),
      End: () => transport.go(lastStep(r)),
      Space: !target.matches("button") && (() => transport.toggle()),
      KeyP: () => transport.toggle(),
      KeyB: () => jump(transport, r.tree.backtracks, event.shiftKey),
      KeyS: () => jump(transport, r.tree.solutions, event.shiftKey),
    };
    const act = actions[event.code];
    if (!act) return;
    event.preventDefault();
    act();
  });
}
