// All of full screen that a page loads at first: the buttons that fetch the rest.
import { icon, loadFeature, pushButton, t } from "../shared";

/** Returns a button that opens the pictures, the player or the cell that it is in. */
export function screenButton(): HTMLElement {
  const corners = icon("M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5");
  const button = pushButton("quiet no-print screen-open", { title: t("screen.open") }, corners);
  button.onclick = (): Promise<void> =>
    loadFeature("screen").then(
      () => window.boardbookScreen?.(button),
      () => button.replaceChildren(corners, t("screen.failed")),
    );
  return button;
}

/** Gives a button to each cell and each group of pictures that has none. */
export function offerScreen(): void {
  for (const box of document.querySelectorAll(":is(.cell-tools,.cell-output .figs):not(:has(.screen-open))"))
    box.append(screenButton());
}
