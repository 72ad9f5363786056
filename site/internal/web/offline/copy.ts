// Where a saved book lies. The pages write it, and the service worker only reads it.
import type { Listed, Listing } from "../generated/offline";

/** The names of stamp.go. The worker lies at the site's root, which makes that its scope. */
export const listingName = "offline.json";
export const workerName = "offline.js";

/**
 * One cache holds a book's files, each under its path and hash, and the listing of the edition that is whole.
 * So two editions share what is unchanged, and writing the listing moves from one to the other in one step.
 */
export class Copy {
  /** Books on one host differ in their roots, even if they have the same id. */
  readonly cacheName: string;
  readonly listingURL: string;

  constructor(readonly root: string) {
    this.cacheName = `boardbook-offline:${root}`;
    this.listingURL = root + listingName;
  }

  url(file: Listed): string {
    return this.root + file.path.split("/").map(encodeURIComponent).join("/");
  }

  key(file: Listed): string {
    return `${this.url(file)}?${file.sum}`;
  }

  /** Unlike opening the cache, this creates nothing. */
  read(key: string): Promise<Response | undefined> {
    return caches.match(key, { cacheName: this.cacheName });
  }

  /** Returns the listing of the saved edition, if one is whole. */
  async listing(): Promise<Listing | undefined> {
    return (await this.read(this.listingURL))?.json();
  }
}
