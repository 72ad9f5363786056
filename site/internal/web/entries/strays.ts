import { offersOfStray } from "../playground/offers";
import { strays } from "../playground/strays";

const notices = strays().flatMap(offersOfStray);
(document.getElementById("bb-lessons") ?? document.querySelector("h1"))?.after(...notices);
