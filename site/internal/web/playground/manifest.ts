import type { Hook } from "./protocol";

/** A gzipped file beside the manifest. Its name holds a hash of its content. */
export interface Download {
  name: string;
  size: number;
  unpacked: number;
}

/** What playground.Build wrote. */
export interface Manifest {
  go: string;
  runtime: Download;
  helper: Download;
  compile: Download;
  link: Download;
  archives: Download[];
  hook: Hook;
}

/** Fetches the manifest. While `boardbook serve` is still preparing it, calls onWait and keeps asking. */
export async function fetchManifest(url: string, onWait: () => void): Promise<Manifest> {
  for (;;) {
    const response = await fetch(url, { cache: "no-cache" });
    if (response.ok) return (await response.json()) as Manifest;
    if (response.status !== 503) {
      const plain = response.status === 500 && response.headers.get("Content-Type")?.startsWith("text/plain");
      throw new Error(plain ? await response.text() : `manifest.json: HTTP ${response.status}`);
    }
    onWait();
    await new Promise((resolve) => setTimeout(resolve, 1000));
  }
}
