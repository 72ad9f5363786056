import { offerOrdering } from "../exercises/ordering";
import { showProgress } from "../exercises/progress";
import { launch } from "../playground/launcher";

launch();
showProgress();
offerOrdering();
addEventListener("storage", showProgress);
