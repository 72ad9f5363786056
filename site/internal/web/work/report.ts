// The list of every lesson's tasks, with what the reader did.
import type { Lesson } from "../generated/work";
import { isInputID } from "../input/place";
import { smallButton } from "../playground/status";
import { type Entry, type Place, storedEntries, version } from "../playground/storage";
import { tally } from "../progress/tally";
import { el, t } from "../shared";
import { otherVersions, swap } from "./merge";
import { note, showRecord, type Task } from "./records";
import { say } from "./tools";

function spares(place: Place, task: Task): HTMLElement[] {
  return otherVersions(place).map((spare) => {
    const use = smallButton("use-spare", t("work.use"), (): void => {
      const refusal = swap(place, spare);
      say(refusal ? `${t(`work.${refusal}`)} ${t("work.unchanged")}` : t("work.swapped"), refusal !== null);
      document.querySelector<HTMLElement>(".work-buttons button")?.focus();
    });
    return el(
      "details",
      { class: "work-spare no-print", open: !spare.reset },
      el("summary", {}, t(spare.reset ? "work.reset" : "work.other")),
      ...showRecord(spare.kind, spare.value, task),
      use,
    );
  });
}

/** Returns a task's entry in the list. With untouched, it is there even if the reader has done nothing. */
function item(
  place: Place,
  entries: Entry[],
  title: (Node | string)[],
  task: Task,
  untouched = "",
): HTMLElement[] {
  const own = entries.filter(({ id, kind }) => id === place.id && kind !== "spare");
  const lines = own
    .sort((a, b) => Number(a.kind === "edit") - Number(b.kind === "edit"))
    .flatMap(({ kind, value }) =>
      value.version === version ? showRecord(kind, value, task) : note(t("work.unreadable")),
    );
  if (lines.length === 0 && untouched) lines.push(note(t(untouched)));
  else if (task.text?.exercise && !own.some(({ kind }) => kind === "solved"))
    lines.unshift(note(t("work.unsolved")));
  const others = spares(place, task);
  if (lines.length + others.length === 0) return [];
  const attributes = { "data-work": place.id, class: lines.length === 0 && "no-print" };
  return [el("li", attributes, el("h3", {}, ...title), ...lines, ...others)];
}

function strays(lesson: string, entries: Entry[], known: string[], label: string): HTMLElement[] {
  const ids = new Set(entries.map(({ id }) => id).filter((id) => !known.includes(id)));
  return [...ids].flatMap((id) => item({ lesson, id }, entries, [el("small", {}, t(label)), " ", id], {}));
}

function section(lesson: Lesson, entries: Entry[]): HTMLElement[] {
  const { slug, href, lang, texts, questions } = lesson;
  const title = (sort: string, anchor: string, ...words: (Node | string)[]): (Node | string)[] => [
    el("small", {}, sort),
    " ",
    el("a", { href: `${href}#${encodeURIComponent(anchor)}`, lang }, ...words),
  ];
  const [exercises, cells] = [true, false].map((wanted) =>
    texts
      .filter(({ exercise }) => Boolean(exercise) === wanted)
      .flatMap((text) => {
        const { id, cell, exercise } = text;
        const sort = exercise
          ? t("work.exercise", exercise)
          : t(isInputID(id) ? "work.input" : "work.cell", cell);
        const heading = title(sort, `cell-${cell}`, text.title || cell);
        return item({ lesson: slug, id }, entries, heading, { text }, exercise ? "work.untried" : "");
      }),
  );
  const asked = questions.flatMap((question) => {
    const { id, anchor, parts, choices } = question;
    const words = parts.some(Boolean) ? parts.map((part, i) => (i % 2 ? el("code", {}, part) : part)) : [id];
    const heading = title(t(choices ? "work.question" : "work.prediction"), anchor, ...words);
    return item({ lesson: slug, id }, entries, heading, { question }, "work.unanswered");
  });
  const known = [...texts, ...questions].map(({ id }) => id);
  const items = [exercises ?? [], asked, cells ?? [], strays(slug, entries, known, "work.gone")].flat();
  if (items.length === 0) return [];
  const [done, all] = tally(lesson);
  return [
    el(
      "section",
      { class: entries.length === 0 && "untouched", "data-lesson": slug },
      el(
        "h2",
        {},
        el("a", { href, lang }, lesson.title),
        " ",
        all > 0 && el("small", {}, t("work.done", done, all)),
      ),
      el("ol", {}, ...items),
    ),
  ];
}

/** Returns a section for each lesson. Without the lessons, it still shows all that is stored. */
export function report(lessons: Lesson[] | null): HTMLElement[] {
  const entries = storedEntries();
  const of = (slug: string): Entry[] => entries.filter(({ lesson }) => lesson === slug);
  const lost = new Set(entries.map(({ lesson }) => lesson));
  for (const { slug } of lessons ?? []) lost.delete(slug);
  return [
    ...(lessons?.flatMap((lesson) => section(lesson, of(lesson.slug))) ?? [note(t("work.unloaded"), "bad")]),
    ...[...lost].map((slug) =>
      el(
        "section",
        { "data-lesson": slug },
        el("h2", {}, slug, " ", lessons && el("small", {}, t("work.lesson-gone"))),
        el("ol", {}, ...strays(slug, of(slug), [], lessons ? "work.gone" : "")),
      ),
    ),
  ];
}
