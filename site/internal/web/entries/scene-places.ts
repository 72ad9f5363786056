import { placesScene } from "../player/places/scene";

window.boardbookScenes = { ...window.boardbookScenes, places: placesScene };
