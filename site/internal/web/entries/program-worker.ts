import type { Job } from "../playground/protocol";
import { crash, run } from "../playground/workers/program";

self.onmessage = ({ data }: MessageEvent<Job>): void => void run(data).catch(crash);

// After its first sleep, a program runs inside a timer, and its exceptions arrive here.
self.addEventListener("error", (event: ErrorEvent): void => {
  event.preventDefault();
  crash(event.error ?? event.message);
});
