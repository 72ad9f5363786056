import { whenStored } from "../playground/storage";
import { saveModule } from "../progress/download";
import { remind, showMarks } from "../progress/marks";
import { loadLessons } from "../progress/tally";

// After a failure, the next change tries again.
const show = (): void => void loadLessons().then(showMarks, () => {});

window.boardbookModule = saveModule;
remind();
show();
whenStored((kind?: string): void => {
  if (kind !== "edit") show();
  // Firefox puts this question to the reader, so it waits until there is something worth keeping.
  if (kind === "solved") navigator.storage?.persist?.().catch(() => {});
});
