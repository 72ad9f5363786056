// Runs before the first paint. Its address outlasts editions, so it runs even in a page whose other files are gone.
import { watchEdition } from "../book/edition";
import { recall } from "../shared/storage";

// The page must never flash in the wrong theme, or with the wrong twins.
const page = document.documentElement;
page.className = "js";
for (const key of ["theme", "twin", "beside"]) page.dataset[key] = recall(key) ?? "";

watchEdition(document.currentScript?.dataset ?? {});
