// All that every page loads for the reader's work: the rest comes once there is some.
import { storedKinds } from "../playground/storage";
import { loadFeature } from "../shared";
import { downloadWithEdits } from "./button";

export function followWork(): void {
  if (document.getElementById("bb-work")) return;
  downloadWithEdits();
  // After a failure, the next occasion tries again.
  const add = (feature: string): void => void loadFeature(feature).catch(() => {});
  const look = (): void => {
    if (storedKinds().length > 0) add("progress");
    if (location.hash.startsWith("#share=")) add("share");
  };
  look();
  for (const event of ["storage", "pageshow", "hashchange"]) addEventListener(event, look);
  addEventListener("boardbook:stored", () => add("progress"));
}
