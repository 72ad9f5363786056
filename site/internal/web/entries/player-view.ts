import { createPlayer } from "../player/player";

window.boardbookPlayer = createPlayer;
