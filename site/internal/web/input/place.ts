// Where a cell's standard input is. Its drafts and edits are those of a cell whose id ends in ".input",
// which no real id can; the Go helper knows the same ending.

const ending = ".input";

export function inputID(cell: string): string {
  return cell + ending;
}

export function isInputID(id: string): boolean {
  return id.endsWith(ending);
}

/** Returns the box that shows the input with this id, in its cell or elsewhere on the page. */
export function inputBox(id: string): HTMLElement | null {
  const cell = CSS.escape(id.slice(0, -ending.length));
  return isInputID(id) ? document.querySelector(`.cell-input[data-input="${cell}"]`) : null;
}

/** Reports whether the page has a cell's code, or an input, with this id for the reader to edit. */
export function isEditable(id: string): boolean {
  const code = `#cell-${CSS.escape(id)}:not([data-mode="norun"]) .cell-code`;
  return (inputBox(id) ?? document.querySelector(code)) !== null;
}
