// Shows one record. All that the reader wrote stays text.
import type { Question, Text } from "../generated/work";
import { checksum } from "../playground/checksum";
import { draftsIn } from "../playground/drafts";
import { type Attempt, answersIn } from "../questions/answers";
import { el, t } from "../shared";

/** What the book now has at a record's place; neither, if that is gone. */
export interface Task {
  text?: Text;
  question?: Question;
}

export function note(words: string, tone = ""): HTMLElement {
  return el("p", { class: `work-mark ${tone}` }, words);
}

function attempt(label: string, { text, letters, right }: Attempt, question?: Question): HTMLElement {
  if (!text) return note(t("work.skipped"));
  // Choices are given in the page's language, whichever they were chosen in.
  const chosen = question?.choices?.filter(({ letter }) => letters?.includes(letter)) ?? [];
  const words = chosen.map((choice) => `${choice.letter}. ${choice.text}`).join("; ") || text;
  const verdict = el("b", { class: right ? "good" : "bad" }, t(right ? "work.right" : "work.wrong"));
  return el(
    "p",
    { class: "work-answer" },
    el("span", { class: "work-mark" }, t(label)),
    ` ${words} `,
    verdict,
  );
}

export function showRecord(kind: string, value: Record<string, unknown>, task: Task): HTMLElement[] {
  const { text, question } = task;
  switch (kind) {
    case "edit":
      return draftsIn(value).flatMap(({ base, code }) => [
        ...(text && checksum(base) !== text.sum ? [note(t("work.older"))] : []),
        el("pre", {}, code),
      ]);
    case "answer":
      return answersIn(value).flatMap(({ stamp, first, last }) => {
        const current = question?.stamps.includes(stamp) ? question : undefined;
        const changed = first && (first.letters ?? first.text) !== (last?.letters ?? last?.text);
        return [
          question && !current && note(t("work.older")),
          last && attempt("work.answer", last, current),
          changed && attempt("work.first", first, current),
        ].flatMap((line) => line || []);
      });
    case "solved":
    case "ordered":
    case "played":
      return [note(t(`work.${kind}`), "good")];
    default:
      return [el("pre", {}, `${kind}: ${JSON.stringify(value)}`)];
  }
}
