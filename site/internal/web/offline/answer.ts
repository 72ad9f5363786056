// How the service worker answers. The host comes first, so that a saved copy can never hide a newer edition.
import type { Copy } from "./copy";

/** How long a reader with a saved file waits for a network that does not answer. */
const patience = 3000;

/** A name with a hash of its content, which no edition can change. */
const immutable = /[0-9a-f]{12}(\.\w+)+$/;

async function find(copy: Copy, url: URL): Promise<Response | undefined> {
  const path = decodeURIComponent(url.pathname.slice(new URL(copy.root).pathname.length));
  // Some hosts lead from index.html to its folder, and from a.html to a.
  const names = [path, `${path}index.html`, `${path}.html`];
  const file = (await copy.listing())?.files.find((listed) => names.includes(listed.path));
  return file && copy.read(copy.key(file));
}

export async function answer(copy: Copy, request: Request): Promise<Response> {
  const url = new URL(request.url);
  const saved = await find(copy, url).catch(() => undefined);
  if (!saved) return fetch(request);
  if (immutable.test(url.pathname)) return saved;
  // The HTTP cache may hold a page of an edition whose files are gone.
  const fresh = fetch(request, { cache: request.cache === "reload" ? "reload" : "no-cache" }).then(
    (response) => (response.status < 400 ? response : saved),
    () => saved,
  );
  return Promise.race([fresh, new Promise<Response>((resolve) => setTimeout(resolve, patience, saved))]);
}
