import { pushButton, t } from "../shared";
import { carry } from "../shared/carry";
import { target } from "../shared/dom";
import { type Attempt, keep } from "./answers";
import { agrees, sortOf } from "./compare";
import { part } from "./parts";

/** Takes the reader's guess, and then shows what questions.css holds back. */
export function predict(prediction: HTMLElement): void {
  const cell = prediction.closest(".cell");
  const held = document.getElementById(`after-${prediction.id}`);
  const answer = prediction.dataset.answer ?? "";
  const form = part<HTMLFormElement>(prediction, "form");
  const input = part<HTMLInputElement>(form, "input");
  const verdict = part(prediction, ".question-verdict");
  const again = pushButton("quiet no-print", {}, t("question.again"));
  verdict.after(again);

  function show(attempt: Attempt | null): void {
    const state = attempt?.right ? "right" : attempt?.text ? "wrong" : "skipped";
    prediction.dataset.state = attempt ? state : "";
    verdict.textContent = attempt ? t(`predict.${state}`, answer, attempt.text) : "";
    form.hidden = attempt !== null;
    again.hidden = attempt === null;
    cell?.classList.toggle("revealed", attempt !== null);
  }
  const commit = keep(prediction, show);

  function finish(text: string, right: boolean): void {
    commit({ text, right });
    verdict.focus(); // the form that had the focus is gone
  }
  form.addEventListener("submit", (event: SubmitEvent): void => {
    event.preventDefault();
    const guess = input.value.trim();
    const right = guess ? agrees(guess, answer) : null;
    if (right === null) {
      verdict.textContent = t(`predict.type-${sortOf(answer) ?? "something"}`);
      input.focus();
    } else {
      finish(guess, right);
    }
  });
  part(form, "[type=button]").addEventListener("click", (): void => finish("", false));
  again.addEventListener("click", (): void => {
    // An address that leads into the text would keep it open.
    if (held?.matches(":target, :has(:target)")) location.replace(`#${prediction.id}`);
    commit(null);
    input.value = "";
    input.focus();
  });

  // Whoever runs the cell, or follows a link into the text, gets to see it. The guess stays open.
  const reveal = (): void => cell?.classList.add("revealed");
  const follow = (): void => {
    if (held?.contains(target(location.hash))) reveal();
  };
  follow();
  if (carry(prediction.id, () => !form.hidden && cell?.classList.contains("revealed"))) reveal();
  addEventListener("hashchange", follow);
  cell?.addEventListener("boardbook:output", reveal);
}
