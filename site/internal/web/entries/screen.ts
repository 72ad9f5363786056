import { present } from "../screen/screen";

window.boardbookScreen = (opener: HTMLElement): void => void present(opener);
