import type { Lesson } from "../generated/work";
import { read } from "../playground/storage";
import { answersAt } from "../questions/answers";
import { config, loadData } from "../shared";

/** Returns all that a reader can do, lesson by lesson. */
export function loadLessons(): Promise<Lesson[]> {
  return loadData(`${config.root}data/work-${config.lang}.js`);
}

/** Counts a lesson's tasks, and those done: exercises solved, questions answered rightly and predictions made. */
export function tally({ slug: lesson, texts, questions }: Lesson): [done: number, all: number] {
  const done = [
    ...texts.filter(({ exercise }) => exercise).map(({ id }) => read("solved", { lesson, id }) !== null),
    ...questions.map(({ id, stamps, choices }) => {
      const answer = answersAt({ lesson, id }).find(({ stamp }) => stamps.includes(stamp));
      return Boolean(choices ? answer?.right : answer?.first);
    }),
  ];
  return [done.filter(Boolean).length, done.length];
}
