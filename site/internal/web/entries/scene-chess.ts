import { chessScene } from "../player/chess/scene";

window.boardbookScenes = { ...window.boardbookScenes, chess: chessScene };
