// Saves, updates and removes a book's copy. Tabs take turns, under a lock.
import type { Listed, Listing } from "../generated/offline";
import { type Copy, workerName } from "./copy";
import { fetchFile, fetchListing, matches } from "./fetching";

export type OnProgress = (done: number, total: number) => void;

/** As many files as a browser fetches at once from one host. */
const lanes = 6;

/** Where playground/downloads.ts keeps what it has fetched. */
const toolchainCache = "boardbook-playground";

/** The book's own, and not that of a book in a folder above it. */
async function registration(copy: Copy): Promise<ServiceWorkerRegistration | undefined> {
  const found = await navigator.serviceWorker.getRegistration(copy.root);
  return found?.scope === copy.root ? found : undefined;
}

export async function isSaved(copy: Copy): Promise<boolean> {
  return Boolean((await registration(copy)) && (await copy.listing()));
}

/** Returns once the worker answers for the book's pages. */
async function register(copy: Copy): Promise<void> {
  const { installing, waiting, active } = await navigator.serviceWorker.register(copy.root + workerName);
  const worker = active ?? waiting ?? installing;
  while (worker?.state !== "activated") {
    if (!worker || worker.state === "redundant") throw new Error(workerName);
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
}

/** Returns the file if the reader has fetched it already, to run a cell. */
async function fromToolchain(copy: Copy, file: Listed): Promise<Response | undefined> {
  const content = await (await caches.match(copy.url(file), { cacheName: toolchainCache }))?.blob();
  return content && (await matches(content, file)) ? new Response(content) : undefined;
}

/** Stores the files. Those that came before a failure stay, so that the next attempt has less to do. */
async function store(
  copy: Copy,
  files: Listed[],
  signal: AbortSignal,
  onProgress: OnProgress,
): Promise<void> {
  const cache = await caches.open(copy.cacheName);
  const total = files.reduce((sum, file) => sum + file.size, 0);
  const queue = files.values();
  let done = 0;
  if (files.length > 0) onProgress(done, total);
  const lane = async (): Promise<void> => {
    for (const file of queue) {
      signal.throwIfAborted();
      let counted = 0;
      const count = (bytes: number): void => {
        done += Math.min(bytes, file.size) - counted;
        counted = Math.min(bytes, file.size);
        onProgress(done, total);
      };
      const response = (await fromToolchain(copy, file)) ?? (await fetchFile(copy, file, signal, count));
      await cache.put(copy.key(file), response);
      count(file.size);
    }
  };
  for (const ended of await Promise.allSettled(Array.from({ length: lanes }, lane))) {
    if (ended.status === "rejected") throw ended.reason;
  }
}

/** Drops the files of other editions, and the toolchain's own copies of this one's. */
async function sweep(copy: Copy, { files }: Listing): Promise<void> {
  const drop = async (name: string, unwanted: (url: string) => boolean): Promise<void> => {
    const cache = await caches.open(name);
    for (const { url } of await cache.keys()) if (unwanted(url)) await cache.delete(url);
  };
  const keys = new Set([copy.listingURL, ...files.map((file) => copy.key(file))]);
  const urls = new Set(files.map((file) => copy.url(file)));
  await drop(copy.cacheName, (key) => !keys.has(key));
  await drop(toolchainCache, (url) => urls.has(url));
}

async function catchUp(copy: Copy, signal: AbortSignal, onProgress: OnProgress): Promise<void> {
  const listing = await fetchListing(copy, signal);
  const cache = await caches.open(copy.cacheName);
  const held = new Set((await cache.keys()).map((request) => request.url));
  const missing = listing.files.filter((file) => !held.has(copy.key(file)));
  await store(copy, missing, signal, onProgress);
  const text = JSON.stringify(listing);
  if (text === JSON.stringify(await copy.listing())) return;
  await cache.put(copy.listingURL, new Response(text));
  await sweep(copy, listing);
}

/** Saves the published edition. Until all of it has come, the one saved before stays as it is. */
export async function save(copy: Copy, signal: AbortSignal, onProgress: OnProgress): Promise<void> {
  await navigator.locks.request(copy.cacheName, { signal }, async () => {
    await catchUp(copy, signal, onProgress);
    await register(copy);
  });
}

/** Is like save, unless the book is not saved: another tab may have removed it meanwhile. */
export async function update(copy: Copy, signal: AbortSignal, onProgress: OnProgress): Promise<void> {
  await navigator.locks.request(copy.cacheName, { signal }, async () => {
    if (await isSaved(copy)) await catchUp(copy, signal, onProgress);
  });
}

export async function remove(copy: Copy): Promise<void> {
  await navigator.locks.request(copy.cacheName, async () => {
    await (await registration(copy))?.unregister();
    await caches.delete(copy.cacheName);
  });
}
