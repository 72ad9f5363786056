import { remember } from "../shared/storage";
import { currentPlace, whileReading } from "./contents";

/** Makes the language switch lead to the section being read, and remembers the choice for the site's root. */
export function keepPlaceAcrossLanguages(): void {
  for (const link of document.querySelectorAll<HTMLAnchorElement>("a.language")) {
    const page = link.getAttribute("href");
    const aim = (): void => link.setAttribute("href", page + currentPlace());
    whileReading(aim);
    link.addEventListener("click", () => {
      aim();
      remember("language", link.hreflang);
    });
  }
}
