import { ordering } from "../ordering/view";

window.boardbookOrdering = ordering;
