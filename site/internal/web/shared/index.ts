export { type Config, config } from "./config";
export { type Attributes, type Child, composing, el, icon } from "./dom";
export { t } from "./labels";
export { loadData, loadScript } from "./load";
