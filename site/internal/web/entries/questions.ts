import { predict } from "../questions/prediction";
import { ask } from "../questions/question";

for (const question of document.querySelectorAll<HTMLElement>(".question")) ask(question);
for (const prediction of document.querySelectorAll<HTMLElement>(".prediction")) predict(prediction);
