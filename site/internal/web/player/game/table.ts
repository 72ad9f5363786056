// The scene of a game, with a clear button over each of its places.
import { el, t } from "../../shared";
import { holds, type Place, type Scene, type State } from "../choices";

export interface Table {
  element: HTMLElement;
  scene: Scene;
  draw(state: State, selected?: Place): void;
  focus(): void;
}

const ways: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Returns the nearest place in a direction; one straight ahead counts as nearer than one to the side. */
function towards(places: Place[], from: Place, [x, y]: [number, number]): Place {
  const cost = ({ box }: Place): number => {
    const [dx, dy] = [box.left - from.box.left, box.top - from.box.top];
    const ahead = dx * x + dy * y;
    return ahead > 0.001 ? ahead + 3 * Math.abs(dx * y + dy * x) : Number.POSITIVE_INFINITY;
  };
  return places.reduce((best, place) => (cost(place) < cost(best) ? place : best), from);
}

/** The buttons are one stop for the Tab key, and the arrow keys move among them. */
export function table(scene: Scene, press: (place: Place) => void): Table {
  const places = scene.places();
  let stop = places[0];
  const buttons = new Map(places.map((place) => [place, button(place)]));
  const { width, height } = scene.picture.viewBox.baseVal;
  const element = el(
    "div",
    {
      class: "game-table",
      role: "group",
      "aria-label": t("game.table"),
      style: `--shape: ${width / height}`,
    },
    scene.picture,
    ...buttons.values(),
  );

  element.style.maxWidth = `${width / 10}rem`; // or a short list would be huge

  function button(place: Place): HTMLElement {
    const style = Object.entries(place.box).map(([side, share]) => `${side}: ${100 * share}%`);
    const made = el("button", { type: "button", tabindex: place === stop ? 0 : -1, style: style.join("; ") });
    const makeStop = (): void => {
      stop = place;
      for (const [other, each] of buttons) each.tabIndex = other === place ? 0 : -1;
    };
    made.addEventListener("focus", makeStop);
    made.addEventListener("click", (): void => {
      makeStop(); // Safari gives a pressed button no focus
      press(place);
    });
    made.addEventListener("keydown", (event): void => {
      const way = ways[event.key];
      if (!way || event.altKey || event.metaKey) return;
      event.preventDefault();
      buttons.get(towards(places, place, way))?.focus();
    });
    return made;
  }

  return {
    element,
    scene,
    draw(state: State, selected?: Place): void {
      scene.draw(state);
      for (const [place, each] of buttons) {
        const held = place.options.find(({ choice }) => holds(state.chosen, choice));
        each.ariaLabel = held ? t("game.taken", [place.name, held.name].join(" ").trim()) : place.name;
        each.classList.toggle("selected", place === selected);
      }
    },
    focus: () => stop && buttons.get(stop)?.focus({ preventScroll: true }),
  };
}
