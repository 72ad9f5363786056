// Takes one of a cell's programs from its code to its ending.
import { fetchFiles } from "../input/files";
import type { Edits, Ending, Job, Outcome, Purpose } from "./protocol";
import type { Toolchain } from "./toolchain";

export interface Request {
  cell: string;
  purpose: Purpose;
  edits: Edits;
  signal?: AbortSignal;
  /** Called with each wait for the packages that the program imports, to show its progress. */
  onLoading?: (work: Promise<unknown>) => Promise<void>;
  /** Called when the program starts, and whenever it prints, with all its output so far. */
  onOutput?: (output: string) => void;
  /** Called with what a player must do without, because the reader has renamed it. */
  onUnwatched?: (names: string[]) => void;
}

/** Runs a program in a fresh worker. It never rejects: whatever happens is an ending. */
function run(worker: Worker, job: Job, { signal, onOutput }: Request): Promise<Outcome> {
  return new Promise((resolve) => {
    let output = "";
    const end = (ending: Ending): void => {
      worker.terminate();
      worker.onmessage = null;
      clearTimeout(timer);
      resolve({ output, ending });
    };
    const timer = setTimeout((): void => {
      if (job.limits.endless) output = "";
      end({ cause: "timeout" });
    }, job.limits.milliseconds);
    signal?.addEventListener("abort", () => end({ stopped: true }));
    worker.onmessage = ({ data }: MessageEvent<string | Ending>): void => {
      if (typeof data === "string") {
        output += data;
        onOutput?.(output);
      } else {
        end(data);
      }
    };
    onOutput?.("");
    worker.postMessage(job, [job.wasm.buffer]);
  });
}

/**
 * Assembles, compiles and runs. The fingerprint is that of the cell's own program, whatever the purpose.
 * An abort before the program starts rejects; a later one is an ending.
 */
export async function execute(
  toolchain: Toolchain,
  request: Request,
): Promise<{ outcome: Outcome; fingerprint: string }> {
  const { cell, purpose, edits, signal } = request;
  // The worker starts while the compiler works.
  const worker = new Worker(await toolchain.programScript.get());
  const broken = new Promise<never>((_, reject) => {
    worker.onerror = (event: ErrorEvent): void => {
      event.preventDefault();
      reject(new Error(event.message ?? "could not start a worker"));
    };
  });
  const work = async (): Promise<{ outcome: Outcome; fingerprint: string }> => {
    const program = await toolchain.ask("assemble", { edits, cell, purpose });
    const { source, imports = [], fingerprint, limits, failure, input, files, check, unwatched } = program;
    if (unwatched) request.onUnwatched?.(unwatched);
    if (failure) return { outcome: { failure }, fingerprint };
    const built = await toolchain.build(source, imports, async (loading) => {
      await request.onLoading?.(loading);
      await loading;
      signal?.throwIfAborted();
    });
    if ("compiler" in built) return { outcome: built, fingerprint };
    const runtime = await toolchain.runtime.get();
    const job = {
      runtime,
      wasm: built.file,
      mark: toolchain.mark,
      limits,
      input,
      files: await fetchFiles(files ?? []),
    };
    signal?.throwIfAborted();
    return { outcome: { ...(await run(worker, job, request)), check }, fingerprint };
  };
  try {
    return await Promise.race([work(), broken]);
  } finally {
    worker.terminate();
  }
}

/** Runs a player's cell with probes, and returns the recording that the player loads. */
export async function record(toolchain: Toolchain, request: Omit<Request, "purpose">): Promise<unknown> {
  const { outcome } = await execute(toolchain, { ...request, purpose: "record" });
  const { recording, error } = await toolchain.ask("recording", outcome);
  if (error) throw new Error(error);
  return recording;
}
