import { offerOrdering } from "../exercises/ordering";
import { showProgress } from "../exercises/progress";
import { launch } from "../playground/launcher";
import { offerScreen } from "../screen/launch";

offerScreen();
launch();
showProgress();
offerOrdering();
document.addEventListener("boardbook:output", offerScreen);
addEventListener("storage", showProgress);
