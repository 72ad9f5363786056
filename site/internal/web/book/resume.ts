import { config, el, t } from "../shared";
import { recall, remember } from "../shared/storage";
import { currentPlace } from "./contents";

const key = `place.${config.book}`;

/** Notes where the reader leaves a lesson, and on the home page offers the way back there. */
export function offerToResume(): void {
  if (config.lesson) {
    const note = (): void => remember(key, `${config.lesson}#${currentPlace().slice(1)}`);
    addEventListener("pagehide", note);
    document.addEventListener("visibilitychange", note);
    return;
  }
  const resume = el("a", { class: "button resume" });
  const offer = (): void => {
    const [slug, place] = recall(key)?.split("#") ?? [];
    const lesson = [...document.querySelectorAll<HTMLAnchorElement>(".cards [data-lesson]")].find(
      (link) => link.dataset.lesson === slug,
    );
    if (!lesson) {
      resume.remove();
      return;
    }
    resume.href = lesson.getAttribute("href") + (place ? `#${place}` : "");
    resume.textContent = t("home.resume", lesson.textContent ?? "");
    if (!resume.isConnected) document.querySelector(".hero-actions")?.append(resume);
  };
  offer();
  addEventListener("storage", offer);
}
