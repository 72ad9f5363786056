import { el, t } from "../shared";
import { reveal, scroller } from "./parts";
import { Kind, type Panel, type Recording } from "./recording";

/** The traced functions, with the line that is about to run. */
export function codePanel(r: Recording): Panel {
  const code = el("code");
  const lines: HTMLElement[] = [];
  for (const listing of r.listings) {
    code.insertAdjacentHTML("beforeend", listing.html); // package highlight has escaped it
    const added = [...code.children].slice(lines.length) as HTMLElement[];
    for (const [i, line] of added.entries()) {
      line.dataset.number = String(listing.numbers[i] || "");
      line.style.setProperty("--indent", String(Math.max(0, line.textContent.search(/[^\t]/))));
    }
    added[0]?.classList.add("first");
    lines.push(...added);
  }
  const box = scroller("player-code", t("player.code"), el("pre", {}, code));
  const lineAt = (step: number): HTMLElement | undefined => lines[(r.steps.line[step] ?? 0) - 1];

  function follow(): void {
    const line = code.querySelector<HTMLElement>(".next");
    if (line) reveal(box, line, 2.5 * line.offsetHeight);
  }
  new ResizeObserver(follow).observe(box, { box: "border-box" });

  return {
    element: box,
    show(step: number): void {
      for (const line of code.querySelectorAll(".next, .done")) {
        line.classList.remove("next", "done", "panicked");
        line.removeAttribute("aria-current");
      }
      lineAt(step - 1)?.classList.add("done");
      const line = lineAt(step);
      if (!line) return;
      line.classList.add("next");
      line.classList.toggle("panicked", r.steps.kind[step] === Kind.Panic);
      line.setAttribute("aria-current", "step");
      follow();
    },
  };
}
