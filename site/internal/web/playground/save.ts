import { el } from "../shared";

/** Hands the reader a file: Go source, or the bytes of a zip archive. */
export function saveFile(name: string, content: string | Uint8Array<ArrayBuffer>): void {
  const type = typeof content === "string" ? "text/x-go" : "application/zip";
  const href = URL.createObjectURL(new Blob([content], { type }));
  const link = document.body.appendChild(el("a", { href, download: name, hidden: true }));
  link.click();
  link.remove();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
