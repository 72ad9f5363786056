// A sudoku, a coloured graph, a list or a subset as a scene. Package diagram draws the empty places, and
// out of sight each value and mark, so this only copies those into the places.

import type { Drawing, Recording } from "../../generated/recording";
import { t } from "../../shared";
import { boxIn, type Choice, holds, type Scene } from "../choices";

const side = 40;

/** Two places that must differ but do not, and the name of the group that they share. */
interface Clash {
  group: string;
  pair: [number, number];
}

export function placesScene(picture: SVGSVGElement, drawing: Drawing, r: Recording): Scene {
  const { piece: kind, places = [], offer = [], groups = [] } = drawing;
  const slots = [...picture.querySelectorAll<SVGGElement>(".dg-place")];
  const spares = picture.querySelector(".dg-spares");
  const overview = picture.ariaLabel;
  picture.classList.add("player-places");
  picture.classList.toggle("player-large", picture.viewBox.baseVal.width > 7 * side);
  picture.style.setProperty("--width", `${picture.viewBox.baseVal.width}px`);

  const text = (value: number): string => r.values[value]?.text ?? "";
  const placeName = (place: number): string => places[place]?.name ?? "";
  const valueName = (value: number): string =>
    kind === "subset" ? t(`player.value.${text(value)}`) : t(`player.value.${kind}`, text(value));
  const name = (choices: readonly Choice[]): string =>
    choices
      .map(([place, value]) => t(`player.choice.${kind}`, placeName(place), valueName(value)))
      .join(", ");

  /** Where two choices share a place, the later one counts. */
  function clashes(chosen: readonly Choice[]): Clash[] {
    const values = places.map((place) => place.given);
    for (const [place, value] of chosen) values[place] = text(value);
    return groups.flatMap((group) =>
      group.places.flatMap((a, i) =>
        group.places
          .slice(i + 1)
          .filter((b) => values[a] && values[a] === values[b])
          .map((b): Clash => ({ group: group.name, pair: [a, b] })),
      ),
    );
  }

  function put(place: number, spare: Element | null | undefined, style?: string): void {
    const copy = spare?.cloneNode(true) as Element | undefined;
    if (style) copy?.classList.add(style);
    if (copy) slots[place]?.append(copy);
  }
  const face = ([place, value]: Choice, style?: string): void =>
    put(place, offer.includes(value) ? spares?.children[offer.indexOf(value)] : null, style);
  const mark = (place: number, how: string): void => put(place, spares?.querySelector(`[data-mark=${how}]`));

  return {
    picture,
    kind,
    places: () =>
      places.flatMap(({ given }, place) => {
        const { e: x = 0, f: y = 0 } = slots[place]?.transform.baseVal.getItem(0).matrix ?? {};
        const box = boxIn(picture, x - side / 2, y - side / 2, side, side);
        const options = offer.map((value) => ({ choice: [place, value] as const, name: valueName(value) }));
        return given ? [] : [{ name: t(`player.place.${kind}`, placeName(place)), box, options }];
      }),
    draw({ chosen, placed = [], removed = [], trying, refused, good = [], clashes: marked }): void {
      const trial = refused ?? trying;
      const free = (place: number): boolean => place !== trial?.[0] && !places[place]?.given;
      for (const slot of slots) slot.replaceChildren();
      for (const choice of chosen) {
        if (choice[0] !== trial?.[0]) face(choice, holds(placed, choice) ? "player-placed" : undefined);
      }
      for (const choice of removed) {
        if (free(choice[0]) && !slots[choice[0]]?.firstChild) face(choice, "player-gone");
      }
      if (trial && !places[trial[0]]?.given) face(trial, "player-tried");

      const pairs = marked ? clashes(refused ? [...chosen, refused] : chosen).map(({ pair }) => pair) : [];
      if (trying) mark(trying[0], "focus");
      // A tick on a skipped item would say that it is taken.
      for (const [place, value] of good) if (kind !== "subset" || text(value) === "true") mark(place, "good");
      for (const place of new Set([...pairs.flat(), ...(refused ? [refused[0]] : [])])) mark(place, "bad");
      for (const edge of picture.querySelectorAll<SVGElement>("[data-ends]")) {
        const broken = pairs.some((pair) => pair.join(" ") === edge.dataset.ends);
        edge.setAttribute("class", broken ? "dg-pair dg-bad" : "dg-branch");
      }
      picture.ariaLabel = `${overview} ${t("player.chosen", name(chosen) || t("figure.nothing"))}`;
    },
    name,
    brief([place, value]): string {
      if (kind !== "subset") return text(value);
      return text(value) === "true" ? placeName(place) : "–";
    },
    clash(chosen, choice): string {
      const [place, value] = choice;
      const found = clashes([...chosen, choice]).find(({ pair }) => pair.includes(place));
      if (!found) return "";
      return t(`player.clash.${found.group}`, placeName(found.pair[0] + found.pair[1] - place), text(value));
    },
    broken: (chosen) => clashes(chosen).length > 0,
  };
}
