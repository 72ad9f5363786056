import { loadDrafts } from "../playground/drafts";
import { offer } from "../playground/offers";
import { strays } from "../playground/strays";

const notices = strays().flatMap((cell) => loadDrafts(cell).map((draft) => offer(cell, draft)));
(document.getElementById("bb-lessons") ?? document.querySelector("h1"))?.after(...notices);
