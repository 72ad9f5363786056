import { el, pushButton, t } from "../shared";
import { boardOf, draw, signed } from "./draw";
import { cover } from "./grid";
import type { Square } from "./rules";

/** Makes the sums and flags of a diagram.Diagonals follow the square that the reader points at. */
export function diagonals(root: HTMLElement, svg: SVGSVGElement): void {
  const shift = boardOf(svg).n - 1;
  const formulas: [name: string, value?: (square: Square) => number][] = [
    [t("boards.numbers.none")],
    ["i+j", ([j, i]) => i + j],
    ["i−j", ([j, i]) => i - j],
    [`i−j+${shift}`, ([j, i]) => i - j + shift],
  ];
  let current: Square = [Number(root.dataset.row), Number(root.dataset.col)];
  let text: ((square: Square) => number) | undefined;

  const choose = (square: Square | null): void => {
    if (!square || square === current) return;
    current = square;
    update();
  };
  const cells = cover(svg, { label: t("boards.diagonals"), start: current, press: choose, point: choose });
  for (const { square, button } of cells) {
    const sums = formulas.flatMap(([name, value]) => (value ? `${name} = ${signed(value(square))}` : []));
    button.setAttribute("aria-label", [t("boards.square", ...square), ...sums].join(", "));
  }

  const choices = formulas.map(([name, value]) => {
    const onclick = (): void => {
      text = value;
      for (const choice of choices) choice.setAttribute("aria-pressed", String(choice === button));
      update();
    };
    const button = pushButton("", { "aria-pressed": String(!value), onclick }, name);
    return button;
  });

  function update(): void {
    const [j, i] = current;
    draw(svg, { pieces: text ? [] : [current], focus: text ? [current] : [], diagonals: current, text });
    // In the order of the b elements and the strips that package diagram wrote.
    const difference = signed(i - j);
    const worked = [
      i,
      j,
      j,
      `${i}+${j} = ${i + j}`,
      `${i}−${j} = ${difference}`,
      `${difference}+${shift} = ${i - j + shift}`,
    ];
    root.querySelectorAll(".touch-panel b").forEach((b, k) => {
      b.textContent = String(worked[k]);
    });
    const indices = [j, i + j, i - j + shift];
    root.querySelectorAll(".sums svg").forEach((strip, k) => {
      select(strip, indices[k] ?? 0);
    });
  }

  root
    .querySelector(".touch-board")
    ?.after(
      el(
        "div",
        { class: "touch-controls sums-choices no-print", role: "group", "aria-label": t("boards.numbers") },
        el("span", { class: "touch-hint", "aria-hidden": "true" }, t("boards.numbers")),
        ...choices,
      ),
    );
  root
    .querySelector(".sums-square")
    ?.append(el("span", { class: "touch-hint no-print" }, t("boards.diagonals.hint")));
}

/** Sets one flag of a strip, and clears the others. */
function select(strip: Element, index: number): void {
  const flags = strip.querySelectorAll(".dg-flag");
  flags.forEach((flag, i) => {
    flag.setAttribute("class", i === index ? "dg-flag dg-on dg-changed" : "dg-flag");
    flag.querySelector("text")?.replaceChildren(i === index ? "T" : "F");
  });
  strip.setAttribute("aria-label", t("figure.flags", flags.length, index));
}
