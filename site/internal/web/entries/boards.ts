// Brings the boards to touch to life, in the page as built and in output that the playground replaces.

import { diagonals } from "../boards/diagonals";
import { families } from "../boards/families";
import { play } from "../boards/play";

function wake(scope: ParentNode): void {
  for (const figure of scope.querySelectorAll(":is(.fig-play, .fig-diagonals, .fig-families):not(.awake)")) {
    figure.classList.add("awake");
    const touch = figure.querySelector<HTMLElement>(".touch");
    const svg = figure.querySelector<SVGSVGElement>(".touch-board > svg");
    if (touch && svg) (figure.matches(".fig-play") ? play : diagonals)(touch, svg);

    const all = figure.querySelector<HTMLElement>(".families-all");
    const folded = figure.querySelector<HTMLElement>(".families-folded");
    if (all && folded) families(all, folded);
  }
}

wake(document);
document.addEventListener("boardbook:output", (event) => {
  wake(event.target instanceof Element ? event.target : document);
});
