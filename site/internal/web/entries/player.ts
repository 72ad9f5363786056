import { offer } from "../player/launch";

for (const host of document.querySelectorAll<HTMLElement>(".cell-player[data-recording]")) offer(host);
