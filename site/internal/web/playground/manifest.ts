import type { Download, Manifest } from "../generated/manifest";

export type { Download, Manifest } from "../generated/manifest";

/** The archives at some places of the manifest's list, each once and in that order. */
export function archivesAt({ archives }: Manifest, places: number[]): Download[] {
  return [...new Set(places)].flatMap((place) => archives[place] ?? []);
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
