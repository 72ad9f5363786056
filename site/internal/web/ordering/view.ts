// The puzzle on the page: its lines, its buttons and its verdicts.
import { obstacle } from "../playground/launcher";
import type { NotebookData } from "../playground/protocol";
import { Status, smallButton } from "../playground/status";
import { here, read, write } from "../playground/storage";
import { el, messageOf, reloadIfReplaced, t } from "../shared";
import { judge, take } from "./answer";
import { List } from "./list";
import { codeOf, type Piece } from "./pieces";
import { agreeing, filled, type Puzzle, puzzleOf, shuffled } from "./puzzle";

/** Borrows the colours of the solution on the page. A line that the reader has changed there stays plain. */
function painter(solution: string): (line: string) => Node {
  const lines = [...document.querySelectorAll(`#cell-${CSS.escape(solution)} > .cell-code .line`)];
  const painted = new Map(
    lines.map((line) => [line.textContent?.trim(), [...line.cloneNode(true).childNodes]]),
  );
  return (line) => {
    const nodes = painted.get(line.trim())?.map((node) => node.cloneNode(true));
    const [first, last] = [nodes?.[0], nodes?.at(-1)];
    if (!nodes || !first || !last) return new Text(line);
    last.textContent = last.textContent?.trimEnd() ?? "";
    first.textContent = line.replace(/\S.*/, "") + first.textContent?.trimStart();
    return el("span", {}, ...nodes);
  };
}

/** Returns the order that was accepted on an earlier visit, if the puzzle still has those pieces. */
function remembered(puzzle: Puzzle, id: string): Piece[] | null {
  const texts = read("ordered", here(id))?.order;
  if (!Array.isArray(texts)) return null;
  const left = puzzle.model.filter((_, place) => puzzle.loose.includes(place));
  const pieces = texts.flatMap((text) => {
    const index = left.findIndex((piece) => piece.text === text);
    return index < 0 ? [] : left.splice(index, 1);
  });
  return left.length === 0 ? filled(puzzle, pieces) : null;
}

/** Returns the puzzle of an exercise. It calls solved when an order is accepted. */
export function ordering({ cells }: NotebookData, id: string, solved: () => void): HTMLElement {
  const solution = cells.find(({ solutionOf }) => solutionOf === id);
  const puzzle = solution && puzzleOf(solution.code, cells.find((cell) => cell.id === id)?.code ?? "");
  if (!puzzle) return el("p", {}, t("ordering.too-short"));

  const status = new Status();
  const output = el("div", { class: "cell-output" });
  const list = new List(puzzle, { paint: painter(solution.id), moved: forget });
  let checking = new AbortController();

  /** Drops the verdict, and any that is on its way. */
  function forget(message: string): void {
    checking.abort();
    checking = new AbortController();
    output.replaceChildren();
    status.show("plain", message);
  }

  function accept(message: string): void {
    const code = codeOf(list.order);
    const offer = smallButton("take", t("ordering.take"), (): void => {
      take(id, code).catch((error: unknown) =>
        status.show("bad", t("run.load-failed", messageOf(error)), [offer]),
      );
    });
    list.show(list.order, puzzle?.loose);
    status.show("good", message, [!obstacle() && offer]);
  }

  const check = async (): Promise<void> => {
    forget(t("ordering.checking"));
    const { signal } = checking;
    const { order } = list;
    const agreed = agreeing(puzzle, order);
    const pass = (label: string): void => {
      write("ordered", here(id), { order: puzzle.loose.map((place) => order[place]?.text) });
      solved();
      accept(t(label));
    };
    const compare = (tone: "warn" | "bad", verdict: string): void => {
      list.show(order, agreed);
      status.show(tone, `${verdict} ${t("ordering.agreement", agreed.length, puzzle.loose.length)}`);
    };
    const unjudged = (reason: string): void => compare("warn", `${t("ordering.unjudged")} ${reason}`);

    if (agreed.length === puzzle.loose.length) return pass("ordering.right");
    const reason = obstacle();
    if (reason) return unjudged(t(reason));
    status.show("busy", t("ordering.checking"));
    try {
      const { passed, failure, html } = await judge(id, codeOf(order), signal);
      if (signal.aborted) return;
      if (passed) return pass("ordering.also-right");
      // The compiler's messages and a panic's place count lines that the puzzle does not show.
      if (!failure) output.innerHTML = html; // from package output, which escapes what programs print
      const cause = failure?.cause === "compile-error" ? "uncompiled" : failure ? "failed" : "refused";
      compare("bad", t(`ordering.${cause}`));
    } catch (error) {
      await reloadIfReplaced();
      if (!signal.aborted) unjudged(t("run.load-failed", messageOf(error)));
    }
  };

  const checkButton = smallButton("check-order", t("ordering.check"), () => void check());
  checkButton.classList.add("primary");
  const again = smallButton("shuffle", t("ordering.shuffle"), (): void => {
    list.show(shuffled(puzzle));
    forget(t("ordering.shuffled"));
  });

  const earlier = remembered(puzzle, id);
  list.show(earlier ?? shuffled(puzzle));
  if (earlier) accept(t("ordering.earlier"));
  else forget(t("ordering.shuffled"));
  return el(
    "div",
    {},
    el("p", {}, t("ordering.how"), el("span", { class: "ordering-keys" }, ` ${t("ordering.keys")}`)),
    el(
      "div",
      { class: "ordering-card" },
      list.element,
      el("div", { class: "ordering-buttons" }, checkButton, again),
      status.element,
      output,
    ),
  );
}
