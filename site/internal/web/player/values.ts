import { el, t } from "../shared";
import { chainView } from "./chains";
import { most } from "./parts";
import {
  changedEntries,
  entries,
  type Panel,
  type Recording,
  type Value,
  value,
  type Watch,
} from "./recording";

/** The watched values. Each reserves the room that its largest snapshot needs. */
export function valuesPanel(r: Recording): Panel {
  const views = r.watches.map((watch) => watchView(r, watch));
  const all = el("dl", {}, ...views.map((view) => view.element));
  return {
    element: el("div", { class: "player-values", role: "group", "aria-label": t("player.values") }, all),
    show(step: number): void {
      for (const view of views) view.show(step);
    },
  };
}

function watchView(r: Recording, watch: Watch): Panel {
  const all = [...new Set(watch.values)].map((id) => value(r, id));
  const has = (shape: string): boolean => all.some((v) => v.shape === shape);
  const name = el(
    "dt",
    {},
    watch.label ? el("span", { title: watch.expr }, watch.label) : el("code", {}, watch.expr),
  );

  let kind = "text";
  let view: Panel;
  if (has("closure") || (r.drawings[0]?.small && (has("states") || has("squares")))) {
    kind = "chain";
    view = chainView(r, watch, all, name);
  } else if (has("flags") || has("list")) {
    kind = has("flags") ? "flags" : "list";
    view = cellsView(r, watch, all);
  } else {
    view = textView(r, watch, all);
  }
  return { element: el("div", { class: `player-watch ${kind}` }, name, view.element), show: view.show };
}

/** Writes any value as text. */
function plain(r: Recording, v: Value): string {
  switch (v.shape) {
    case "":
      return "–";
    case "unavailable":
      return t("player.unavailable");
    case "squares":
      return `[${(v.squares ?? []).map((square) => `(${square})`).join(" ")}]`;
    case "states":
      return `[${(v.items ?? []).map((id) => (id ? plain(r, value(r, id)) : "…")).join(" ")}]`;
    case "flags":
    case "list":
      return `[${entries(r, v).join(" ")}]`;
    default:
      return v.text ?? "";
  }
}

function textView(r: Recording, watch: Watch, all: Value[]): Panel {
  const longest = all.map((v) => plain(r, v)).reduce((a, b) => (b.length > a.length ? b : a), "");
  const text = el("span");
  const element = el("dd", { "data-longest": longest }, text);
  return {
    element,
    show(step: number): void {
      const now = value(r, watch.values[step]);
      text.textContent = plain(r, now);
      text.title = now.shape === "" ? t("player.unscoped") : "";
      const absent = now.shape === "" || now.shape === "unavailable";
      element.classList.toggle("absent", absent);
      element.classList.toggle(
        "changed",
        step > 0 && !absent && watch.values[step] !== watch.values[step - 1],
      );
    },
  };
}

/** Flags, or the entries of a list, in numbered cells. */
function cellsView(r: Recording, watch: Watch, all: Value[]): Panel {
  const lists = all.filter((v) => v.shape === "list").map((v) => entries(r, v));
  const width = most(lists.flat().map((entry) => entry.length));
  const cells = Array.from({ length: most(all.map((v) => entries(r, v).length)) }, (_, i) =>
    el("span", { class: "player-cell", "data-index": i }),
  );
  const overflows = all.some((v) => (v.len ?? 0) > entries(r, v).length);
  const more = el("span", { class: "player-more" });
  const note = el("span", { class: "player-note" });
  const strip = el("div", { role: "img", style: `--chars: ${width}` }, ...cells, overflows && more, note);

  return {
    element: el("dd", {}, strip),
    show(step: number): void {
      const now = value(r, watch.values[step]);
      const texts = entries(r, now);
      const changed = changedEntries(r, watch, step);
      const flags = now.shape === "flags";
      for (const [i, cell] of cells.entries()) {
        const text = texts[i];
        cell.textContent = (flags ? text?.[0]?.toUpperCase() : text) ?? "";
        cell.classList.toggle("unused", text === undefined);
        cell.classList.toggle("on", flags && text === "true");
        cell.classList.toggle("changed", changed.includes(i));
      }
      const left = (now.len ?? 0) - texts.length;
      more.textContent = left > 0 ? `+${left}` : "";
      note.textContent = texts.length === 0 ? plain(r, now) : "";
      const raised = texts.flatMap((text, i) => (text === "true" ? [i] : [])).join(", ");
      strip.ariaLabel = flags
        ? t("figure.flags", now.len ?? 0, raised || t("figure.nothing"))
        : plain(r, now);
    },
  };
}
