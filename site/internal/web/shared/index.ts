export { messageOf } from "./attempt";
export { config } from "./config";
export { type Attributes, type Child, composing, el, icon, pushButton, svg } from "./dom";
export { loadFeature } from "./feature";
export { t } from "./labels";
export { loadData, loadScript, reloadIfReplaced } from "./load";
