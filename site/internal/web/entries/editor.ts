import type { Playground } from "../playground/actions";
import { Lesson } from "../playground/lesson";
import type { NotebookData } from "../playground/protocol";
import { config, loadData } from "../shared";

let lesson: Lesson | undefined;

window.boardbookPlayground = async (): Promise<Playground> => {
  const notebook = await loadData<NotebookData>(config.notebook ?? "");
  lesson ??= new Lesson(notebook);
  return lesson;
};
