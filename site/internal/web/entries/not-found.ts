// A host shows the 404 page at any address, and the site may be under any path. So the page finds the site's
// root by asking each folder above it for a file that only this site has.

async function findRoot(landmark: string): Promise<URL | undefined> {
  const folders = location.pathname.split("/").slice(0, -1);
  for (let depth = 1; depth <= folders.length; depth++) {
    const root = new URL(`${location.origin}${folders.slice(0, depth).join("/")}/`);
    const response = await fetch(new URL(landmark, root), { method: "HEAD" });
    if (response.ok && response.headers.get("Content-Type")?.includes("css")) return root;
  }
  return undefined;
}

async function mendLinks(): Promise<void> {
  const root = await findRoot(document.body.dataset.landmark ?? "");
  if (!root) return;
  for (const link of document.querySelectorAll<HTMLAnchorElement>("a[hreflang]")) {
    link.href = new URL(`${link.hreflang}/index.html`, root).href;
  }
}

// Without an answer the links stay as they were written, which is right near the root.
if (location.protocol !== "file:") mendLinks().catch(() => {});

export {};
