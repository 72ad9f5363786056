import { addTwinCopyButtons } from "../twins/copy";
import { enableTabs } from "../twins/tabs";

enableTabs();
addTwinCopyButtons();
