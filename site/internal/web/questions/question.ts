import { el, pushButton, t } from "../shared";
import { type Attempt, keep } from "./answers";
import { part } from "./parts";

/** Makes a question judge the reader's choices, and explain those that were chosen. */
export function ask(question: HTMLElement): void {
  const choices = [...question.querySelectorAll<HTMLElement>(":scope > .question-choice")].map((element) => ({
    element,
    input: part<HTMLInputElement>(element, "input"),
    why: part<HTMLDetailsElement>(element, ":scope > .why"),
    right: element.dataset.right === "yes",
  }));
  const whole = question.querySelector<HTMLDetailsElement>(":scope > .why");
  const verdict = part(question, ".question-verdict");
  const check = part(question, ".question-actions .button");
  const again = pushButton("quiet", {}, t("question.again"));
  check.after(again);

  function show(attempt: Attempt | null): void {
    const right = attempt?.right ?? false;
    for (const { input, why } of choices) {
      input.checked = attempt?.letters?.includes(input.value) ?? false;
      why.open = input.checked || right;
    }
    if (whole) whole.open = right;
    const mistaken = choices.some((choice) => choice.input.checked && !choice.right);
    const state = right ? "right" : mistaken ? "wrong" : "incomplete";
    question.dataset.state = attempt ? state : "";
    verdict.textContent = attempt ? t(`question.${state}`) : "";
    again.hidden = !attempt;
  }
  const commit = keep(question, show);

  function judge(): void {
    const chosen = choices.filter(({ input }) => input.checked);
    if (chosen.length === 0) {
      question.dataset.state = "";
      verdict.textContent = t("question.choose");
      return;
    }
    commit({
      text: chosen.map(({ element }) => element.dataset.text).join("; "),
      letters: chosen.map(({ input }) => input.value).join(""),
      right: choices.every(({ input, right }) => input.checked === right),
    });
    // The explanations open above the verdict, where a screen reader has already been.
    const reasons = chosen.map(({ input, why }) => ` ${input.value}: ${spoken(why)}`);
    verdict.append(el("span", { class: "visually-hidden" }, ...reasons));
    verdict.scrollIntoView({ block: "nearest" });
  }

  check.addEventListener("click", judge);
  again.addEventListener("click", (): void => {
    commit(null);
    choices[0]?.input.focus();
  });
  for (const { input } of choices) {
    input.addEventListener("keydown", ({ key }: KeyboardEvent): void => {
      if (key === "Enter") judge();
    });
    input.addEventListener("change", (): void => {
      verdict.textContent = ""; // it was about other choices
    });
  }
}

function spoken(why: HTMLElement): string {
  return [...why.querySelectorAll(":scope > p")].map((paragraph) => paragraph.textContent).join(" ");
}
