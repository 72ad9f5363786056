import { el } from "../shared";

/** Hands the reader a file: text, or the bytes of a zip archive. */
export function saveFile(name: string, content: string | Uint8Array<ArrayBuffer>): void {
  const type =
    typeof content !== "string" ? "application/zip" : name.endsWith(".go") ? "text/x-go" : "text/plain";
  const href = URL.createObjectURL(new Blob([content], { type }));
  const link = document.body.appendChild(el("a", { href, download: name, hidden: true }));
  link.click();
  link.remove();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
