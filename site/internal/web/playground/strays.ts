// Finds the reader's edits that no cell can show, because the author has removed or renamed the cell or its lesson.
import { isEditable } from "../input/place";
import { config, loadFeature, loadScript } from "../shared";
import { type Place, storedPlaces } from "./storage";

/** A lesson answers for its own lost cells, and the home page, which lists every lesson, for lost lessons. */
export function strays(): Place[] {
  const edited = storedPlaces("edit");
  if (config.lesson) return edited.filter(({ lesson, id }) => lesson === config.lesson && !isEditable(id));
  const links = [...document.querySelectorAll<HTMLElement>(".cards [data-lesson]")];
  const lessons = new Set(links.map((link) => link.dataset.lesson));
  return lessons.size > 0 ? edited.filter(({ lesson }) => !lessons.has(lesson)) : [];
}

export function offerStrays(): void {
  if (strays().length === 0) return;
  Promise.all(["playground", "playground/view"].map(loadFeature))
    .then(() => loadScript(config.assets.strays ?? ""))
    .catch(() => {}); // the edits stay stored, for the next visit
}
