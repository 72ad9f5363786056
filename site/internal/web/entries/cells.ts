import { showProgress } from "../exercises/progress";
import { launch } from "../playground/launcher";

launch();
showProgress();
addEventListener("storage", showProgress);
