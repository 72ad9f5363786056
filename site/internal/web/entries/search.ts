import { showWord } from "../search/hit";
import { list } from "../search/list";

window.boardbookSearch = list;

// The page's other scripts must first have opened what its address names.
if (document.readyState === "complete") showWord();
else addEventListener("load", () => requestAnimationFrame(showWord));
