import { present } from "../screen/screen";

window.boardbookScreen = present;
