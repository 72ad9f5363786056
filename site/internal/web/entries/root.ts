// Sends the reader from the site's root to a language: the one last chosen, else the browser's, else the book's first.
import { recall } from "../shared/storage";

const homes = [...document.querySelectorAll<HTMLLinkElement>('link[hreflang]:not([hreflang="x-default"])')];
const languages = homes.map((home) => home.hreflang);
const base = (tag: string): string => tag.toLowerCase().split("-")[0] ?? "";

const chosen = [recall("language") ?? "", ...navigator.languages]
  .map(
    (wanted) =>
      languages.find((lang) => lang.toLowerCase() === wanted.toLowerCase()) ??
      languages.find((lang) => base(lang) === base(wanted)),
  )
  .find((lang) => lang !== undefined);

location.replace(`${chosen ?? languages[0]}/index.html`);
