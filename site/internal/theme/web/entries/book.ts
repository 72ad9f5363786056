import { config } from "../shared";

document.documentElement.lang = config.lang;
