// Which exercises the reader has solved. The theme draws a tick on whatever has the class "solved".
import { here, read, write } from "../playground/storage";
import { el, t } from "../shared";

function showSolved(id: string): void {
  const quoted = CSS.escape(id);
  const exercise = document.querySelector(`[data-exercise="${quoted}"]`);
  if (!exercise || exercise.classList.contains("solved")) return;
  const links = document.querySelectorAll(`[data-exercise-link="${quoted}"]`);
  for (const element of [exercise, ...links]) element.classList.add("solved");
  for (const name of [exercise.querySelector(".exercise-title"), ...links]) {
    name?.append(el("span", { class: "visually-hidden" }, ` ${t("exercise.solved")}`));
  }
}

/** Ticks the exercises that were solved earlier, or in another tab. */
export function showProgress(): void {
  for (const exercise of document.querySelectorAll<HTMLElement>("[data-exercise]")) {
    const id = exercise.dataset.exercise ?? "";
    if (read("solved", here(id))) showSolved(id);
  }
}

export function markSolved(id: string): void {
  write("solved", here(id), {}); // if it cannot be kept, the tick still shows until the page is left
  showSolved(id);
}
