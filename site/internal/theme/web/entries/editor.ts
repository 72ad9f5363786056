import type { Playground } from "../playground/actions";
import { Lesson } from "../playground/lesson";
import type { NotebookData } from "../playground/protocol";
import { config, loadData } from "../shared";

let lesson: Lesson | undefined;

window.boardbookPlayground = async (): Promise<Playground> => {
  // A lesson that has lost all its cells may still have edits to offer.
  const notebook = config.notebook
    ? await loadData<NotebookData>(config.notebook)
    : { cells: [], labels: {} };
  lesson ??= new Lesson(notebook);
  return lesson;
};
