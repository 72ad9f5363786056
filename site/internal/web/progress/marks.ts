// Shows how far each lesson is done, on the home page and in the contents.
import type { Lesson } from "../generated/work";
import { config, el, t } from "../shared";
import { tally } from "./tally";

export function showMarks(lessons: Lesson[]): void {
  for (const old of document.querySelectorAll(".tally")) old.remove();
  for (const lesson of lessons) {
    const [done, all] = tally(lesson);
    if (all === 0) continue;
    const attributes = { class: `tally no-print${done === all ? " complete" : ""}`, lang: config.lang };
    const words = t("progress.done", done, all);
    const href = CSS.escape(lesson.href);
    document
      .querySelector(`.cards [data-lesson][href="${href}"]`)
      ?.closest(".card-text")
      ?.append(el("p", attributes, el("progress", { value: done, max: all, "aria-hidden": "true" }), words));
    document
      .querySelector(
        lesson.slug === config.lesson ? ".contents .here > a" : `.contents li > a[href="${href}"]`,
      )
      ?.append(
        el(
          "span",
          attributes,
          el("span", { "aria-hidden": "true" }, `${done}/${all}`),
          el("span", { class: "visually-hidden" }, ` ${words}`),
        ),
      );
  }
}

/** Tells a reader on the home page that the work is only in this browser. */
export function remind(): void {
  document
    .querySelector(".hero-actions")
    ?.after(el("p", { class: "keep-copy no-print" }, t("progress.keep")));
}
