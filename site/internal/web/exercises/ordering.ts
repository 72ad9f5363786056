// Offers the solution's lines to put in order, between the hints and the solution. The puzzle loads when opened.
import type { NotebookData } from "../playground/protocol";
import { here, read } from "../playground/storage";
import { config, el, loadData, loadFeature, t } from "../shared";

function offer(id: string): HTMLElement {
  const tick = el(
    "span",
    { class: "ordered", hidden: !read("ordered", here(id)) },
    ` ${t("exercise.solved")}`,
  );
  const note = el("p", { role: "status" });
  const summary = el("summary", {}, t("exercise.order"), tick);
  const details = el("details", { class: "ordering no-print" }, summary, note);
  details.addEventListener("toggle", async (): Promise<void> => {
    if (!details.open || !note.isConnected) return;
    note.textContent = t("exercise.order-loading");
    try {
      const [notebook] = await Promise.all([
        loadData<NotebookData>(config.notebook ?? ""),
        loadFeature("ordering"),
        loadFeature("playground/view"), // for the strip that gives the verdict
      ]);
      const puzzle = window.boardbookOrdering?.(notebook, id, () => tick.removeAttribute("hidden"));
      if (puzzle) note.replaceWith(puzzle);
    } catch {
      note.textContent = t("exercise.order-unloaded");
    }
  });
  return details;
}

export function offerOrdering(): void {
  for (const exercise of document.querySelectorAll<HTMLElement>("[data-exercise]")) {
    const solution = exercise.querySelector(":scope > .solution:has(> .cell)");
    if (solution && exercise.querySelector(':scope > [data-mode="exercise"]')) {
      solution.before(offer(exercise.dataset.exercise ?? ""));
    }
  }
}
