// Fetches the toolchain's files, and keeps them in Cache Storage for later visits.
import type { Download, Manifest } from "./manifest";
import { isGzip } from "./unpack";

/** Cache Storage is missing over plain HTTP, and may be blocked or full. The files are then just fetched. */
async function withCache<T>(action: (cache: Cache) => Promise<T>): Promise<T | undefined> {
  try {
    return await action(await caches.open("boardbook-playground"));
  } catch {
    return undefined;
  }
}

function isWhole(blob: Blob, file: Download): boolean {
  return blob.size === file.size || blob.size === file.unpacked;
}

export class Downloads {
  /** The bytes received of each file that had to be fetched. */
  private readonly received = new Map<Download, number>();

  constructor(
    private readonly manifestURL: string,
    private readonly onProgress: (done: number, total: number) => void,
  ) {}

  private url(file: Download): string {
    return new URL(file.name, this.manifestURL).href;
  }

  async get(file: Download): Promise<Blob> {
    const kept = await withCache(async (cache) => (await cache.match(this.url(file)))?.blob());
    if (kept && isWhole(kept, file)) return kept;
    try {
      const blob = await this.fetch(file);
      await withCache((cache) => cache.put(this.url(file), new Response(blob)));
      return blob;
    } catch (error) {
      this.received.delete(file);
      throw error;
    }
  }

  /** Forgets files that turned out to be damaged. */
  async forget(files: Download[]): Promise<void> {
    await withCache((cache) => Promise.all(files.map((file) => cache.delete(this.url(file)))));
  }

  /** Forgets this site's files that the manifest no longer lists. */
  async prune({ runtime, helper, compile, link, archives }: Manifest): Promise<void> {
    const folder = new URL(".", this.manifestURL).href;
    const listed = [runtime, helper, compile, link, ...archives].map((file) => this.url(file));
    await withCache(async (cache) => {
      for (const { url } of await cache.keys()) {
        if (new URL(".", url).href === folder && !listed.includes(url)) await cache.delete(url);
      }
    });
  }

  private async fetch(file: Download): Promise<Blob> {
    this.report(file, 0);
    const response = await fetch(this.url(file));
    if (!response.ok || !response.body) throw new Error(`${file.name}: HTTP ${response.status}`);
    const reader = response.body.getReader();
    const chunks: Uint8Array<ArrayBuffer>[] = [];
    let bytes = 0;
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      chunks.push(next.value);
      bytes += next.value.length;
      const scale = isGzip(chunks[0] ?? next.value) ? 1 : file.size / file.unpacked;
      this.report(file, Math.min(file.size, bytes * scale));
    }
    const blob = new Blob(chunks);
    if (!isWhole(blob, file)) throw new Error(`${file.name}: ${blob.size} bytes, not ${file.size}`);
    this.report(file, file.size);
    return blob;
  }

  private report(file: Download, bytes: number): void {
    this.received.set(file, bytes);
    let [done, total] = [0, 0];
    for (const [{ size }, received] of this.received) {
      done += received;
      total += size;
    }
    this.onProgress(done, total);
  }
}
