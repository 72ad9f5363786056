// Gets the listing and the files of the published edition, and accepts nothing else in their place.
import type { Listed, Listing } from "../generated/offline";
import { meter } from "../shared/meter";
import { type Copy, listingName } from "./copy";

/** A failure that is not this browser's: its label says why. */
export class Unfetched extends Error {
  constructor(
    readonly label: "offline.unreached" | "offline.mismatch",
    path: string,
  ) {
    super(path);
  }
}

export async function fetchListing(copy: Copy, signal: AbortSignal): Promise<Listing> {
  const response = await fetch(copy.listingURL, { cache: "no-cache", signal }).catch(() => {
    throw new Unfetched("offline.unreached", listingName);
  });
  const listing = (await response.json().catch(() => null)) as Listing | null;
  if (listing?.version !== 1) throw new Unfetched("offline.mismatch", listingName);
  return listing;
}

function hex(bytes: ArrayBuffer): string {
  return Array.from(new Uint8Array(bytes), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export async function matches(content: Blob, file: Listed): Promise<boolean> {
  if (hex(await crypto.subtle.digest("SHA-256", await content.arrayBuffer())) === file.sum) return true;
  if (!file.trailer) return false;
  // The host may have unpacked the file. Packed again, it must end in the same checksum and length.
  const packed = await new Response(content.stream().pipeThrough(new CompressionStream("gzip"))).blob();
  return hex(await packed.slice(-8).arrayBuffer()) === file.trailer;
}

/** Returns a file with the host's headers, and tells onBytes how many have come so far. */
export async function fetchFile(
  copy: Copy,
  file: Listed,
  signal: AbortSignal,
  onBytes: (bytes: number) => void,
): Promise<Response> {
  const unreached = (): never => {
    throw new Unfetched("offline.unreached", file.path);
  };
  const { body, headers } = await fetch(copy.url(file), { cache: "no-store", signal }).catch(unreached);
  const content = await new Response(body?.pipeThrough(meter(onBytes))).blob().catch(unreached);
  if (!(await matches(content, file))) throw new Unfetched("offline.mismatch", file.path);
  // A new response, because a browser refuses to open one that was redirected.
  const response = new Response(content, { headers });
  for (const name of ["Content-Encoding", "Content-Length", "Vary"]) response.headers.delete(name);
  return response;
}
