/** What a page tells its scripts. Every URL is absolute, so it can be handed to a worker. */
export interface Config {
  /** The site's root, ending in a slash. */
  root: string;
  lang: string;
  /** Tells this book from others on the same host; for keys in storage. */
  book: string;
  /** The lesson's slug; empty on other pages. */
  lesson: string;
  /** The URL of the script of each web/entries/NAME.ts, by NAME. */
  assets: Record<string, string>;
  /** The playground's manifest; null when the site was built without it. */
  playground: string | null;
  /** The lesson's cells and labels, for loadData; null when it has no cells. */
  notebook: string | null;
  /** The lesson's zipped Go module; null when it has none. */
  module: string | null;
  /** The search index, for loadData. */
  search: string;
  /** The lesson's own labels. Use t(), which also knows the theme's. */
  labels: Record<string, string>;
}

function read(): Config {
  const given = JSON.parse(document.getElementById("boardbook")?.textContent ?? "{}") as Partial<Config>;
  const root = new URL(given.root ?? "./", document.baseURI).href;
  const absolute = (path: string): string => new URL(path, root).href;
  return {
    root,
    lang: given.lang ?? "en",
    book: given.book ?? "",
    lesson: given.lesson ?? "",
    assets: Object.fromEntries(
      Object.entries(given.assets ?? {}).map(([name, path]) => [name, absolute(path)]),
    ),
    playground: given.playground ? absolute(given.playground) : null,
    notebook: given.notebook ? absolute(given.notebook) : null,
    module: given.module ? absolute(given.module) : null,
    search: absolute(given.search ?? ""),
    labels: given.labels ?? {},
  };
}

export const config: Config = read();
