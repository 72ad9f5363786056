import { recall, remember } from "../shared/storage";

/** Makes the light and dark switch work. A choice that agrees with the system's goes back to following it. */
export function enableSchemeSwitch(): void {
  const button = document.getElementById("bb-scheme");
  const system = matchMedia("(prefers-color-scheme: dark)");
  const page = document.documentElement.dataset;
  const isDark = (): boolean => (page.theme ? page.theme === "dark" : system.matches);
  const show = (): void => button?.setAttribute("aria-pressed", String(isDark()));

  button?.addEventListener("click", () => {
    const dark = !isDark();
    const choice = dark ? "dark" : "light";
    page.theme = dark === system.matches ? "" : choice;
    remember("theme", page.theme || null);
    show();
  });
  system.addEventListener("change", show);
  addEventListener("storage", () => {
    page.theme = recall("theme") ?? "";
    show();
  });
  show();
}
