import { el, t } from "../shared";
import { most, panel } from "./parts";
import { callText, Kind, type Panel, type Recording, value } from "./recording";

const widestCall = 28; // characters; to fit, longer calls go without the names of their parameters

/** The call stack, innermost call first. One that is deeper than `room` ends in a count. */
export function stackPanel(r: Recording, room: number): Panel {
  const depths: number[] = [];
  for (const [id, frame] of r.frames.entries()) depths.push(id && 1 + (depths[frame.caller ?? 0] ?? 0));
  const rows = Math.min(most(depths), room);
  const named = r.frames.every((_, id) => callText(r, id).length <= widestCall);
  const calls = el("ol", { style: `--rows: ${rows}`, "aria-label": t("player.stack") });
  const count = el("span", { class: "player-count" });
  const element = panel("stack", t("player.stack"), calls);
  element.firstElementChild?.append(count);

  return {
    element,
    show(step: number): void {
      let id = r.steps.frame[step] ?? 0;
      const depth = depths[id] ?? 0;
      const listed = depth > rows ? rows - 1 : depth;
      count.textContent = t("player.depth", depth);
      calls.replaceChildren();
      for (let i = 0; i < listed; i++, id = r.frames[id]?.caller ?? 0) {
        const result = i === 0 && r.steps.kind[step] === Kind.Return && value(r, r.steps.result[step]).text;
        calls.append(
          el(
            "li",
            { title: callText(r, id) },
            el("span", {}, callText(r, id, named)),
            result && el("b", {}, `→ ${result}`),
          ),
        );
      }
      if (depth > listed) calls.append(el("li", { class: "player-more" }, t("player.more", depth - listed)));
    },
  };
}
