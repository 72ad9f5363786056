import { el, pushButton, t } from "../shared";
import { carry } from "../shared/carry";

/** Lets the reader fold the gallery of a diagram.Families into its families, and look into each. */
export function families(all: HTMLElement, folded: HTMLElement): void {
  const boards = [...all.querySelectorAll<HTMLElement>(":scope > li")];
  const members = el("ol", { class: "gallery families-members", "aria-live": "polite" });
  const hint = el("p", { class: "touch-hint no-print" }, t("boards.families.hint"));
  const inside = el("div", { class: "families-inside" }, hint, members);

  const heads = [...folded.children].map((item, family) => {
    const button = el("button", { type: "button", onclick: () => open(family) }, ...item.childNodes);
    item.append(button);
    return button;
  });

  let chosen = 0;
  function open(family: number): void {
    chosen = family;
    heads.forEach((head, i) => {
      head.setAttribute("aria-pressed", String(i === family));
    });
    const own = boards
      .filter((board) => Number(board.dataset.family) === family)
      .sort((a, b) => symmetry(a) - symmetry(b));
    members.replaceChildren(
      ...own.map((board) => {
        const copy = board.cloneNode(true) as HTMLElement;
        copy.append(el("span", {}, t(`boards.symmetry.${symmetry(board)}`)));
        return copy;
      }),
    );
  }

  function show(fold: boolean): void {
    all.hidden = fold;
    folded.hidden = inside.hidden = !fold;
    toggle.textContent = fold ? t("boards.unfold", boards.length) : t("boards.fold", heads.length);
  }

  /** Flies each board to its family's place, turning it to match, or the same backwards. */
  async function fly(direction: PlaybackDirection): Promise<void> {
    const pictureBox = (parent: HTMLElement): DOMRect | undefined =>
      parent.querySelector("svg")?.getBoundingClientRect();
    show(true);
    const corner = folded.getBoundingClientRect();
    const homes = heads.map(pictureBox);
    show(false);
    // The page may have scrolled while it was shorter.
    const scrolled = all.getBoundingClientRect().top - corner.top;
    const places = boards.map(pictureBox);
    all.classList.add("flying");
    const flights = boards.map((board, i) => {
      const [from, to] = [places[i], homes[Number(board.dataset.family)]];
      if (!from || !to) return undefined;
      const dx = to.x + to.width / 2 - from.x - from.width / 2;
      const dy = to.y + to.height / 2 - from.y - from.height / 2 + scrolled;
      const scale = to.width / from.width;
      const mirror = symmetry(board) >= 4 ? -1 : 1;
      const turn = [0, -90, -180, 90][symmetry(board) % 4];
      const transform = [
        "translate(0, 0) scale(1, 1) rotate(0deg)",
        `translate(${dx}px, ${dy}px) scale(${mirror * scale}, ${scale}) rotate(${turn}deg)`,
      ];
      const timing: KeyframeAnimationOptions = { duration: 900, easing: "ease-in-out", direction };
      return board.querySelector("svg")?.animate({ transform }, timing).finished;
    });
    await Promise.allSettled(flights);
    all.classList.remove("flying");
  }

  async function flip(): Promise<void> {
    if (all.classList.contains("flying")) return;
    const fold = !all.hidden;
    if (!matchMedia("(prefers-reduced-motion: reduce)").matches) await fly(fold ? "normal" : "reverse");
    show(fold);
  }

  const toggle = pushButton("primary", { onclick: () => void flip() });
  all.before(el("p", { class: "touch-controls no-print" }, toggle));
  folded.after(inside);
  const nth = [...document.querySelectorAll(".families-all")].indexOf(all);
  const before = carry(`families ${nth}`, () => (all.hidden ? chosen : undefined));
  open(Math.min(before ?? 0, heads.length - 1));
  show(before !== undefined);
}

/** Returns how a board comes from its family's first: quarter turns clockwise, plus 4 if mirrored before that. */
function symmetry(board: HTMLElement): number {
  return Number(board.dataset.symmetry);
}
