// What a page tells its scripts. Every URL is made absolute, so that it can be handed to a worker.
import type { Config } from "../generated/config";

function read(): Config & Required<Pick<Config, "lesson" | "labels">> {
  const given = JSON.parse(document.getElementById("boardbook")?.textContent ?? "{}") as Partial<Config>;
  const root = new URL(given.root ?? "./", document.baseURI).href;
  const absolute = (path: string): string => new URL(path, root).href;
  return {
    lang: "en",
    book: "",
    lesson: "",
    labels: {},
    ...given,
    root,
    assets: Object.fromEntries(
      Object.entries(given.assets ?? {}).map(([name, path]) => [name, absolute(path)]),
    ),
    playground: given.playground && absolute(given.playground),
    notebook: given.notebook && absolute(given.notebook),
    module: given.module && absolute(given.module),
    search: absolute(given.search ?? ""),
  };
}

export const config = read();
