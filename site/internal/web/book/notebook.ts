import { saveFile } from "../playground/save";
import { loadData } from "../shared";

/** From disk a browser ignores a link's download attribute and shows the notebook as text, so this saves a copy. */
export function saveNotebookFromDisk(): void {
  const link = document.querySelector<HTMLAnchorElement>('.downloads [href$=".ipynb"]');
  if (location.protocol !== "file:" || !link) return;
  link.onclick = (event): void => {
    event.preventDefault();
    loadData<string>(`${link.href}.js`).then(
      (text) => saveFile(decodeURIComponent(link.href.replace(/.*\//, "")), text),
      () => location.assign(link.href),
    );
  };
}
