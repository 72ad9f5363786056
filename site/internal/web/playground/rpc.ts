// Calls from the page to the functions of a worker.

import { messageOf } from "../shared/attempt";

type Functions<Api> = { [Name in keyof Api]: (...args: never[]) => Promise<unknown> };
type Call = { id: number; name: string; args: never[] };
type Reply = { id: number; value: unknown } | { id: number; error: string };

/** In a worker: answers the calls of a Remote, one after another. */
export function expose<Api extends Functions<Api>>(api: Api): void {
  let queue: Promise<void> = Promise.resolve();
  self.onmessage = ({ data: { id, name, args } }: MessageEvent<Call>): void => {
    queue = queue
      .then(() => api[name as keyof Api](...args))
      .then(
        (value: unknown) => self.postMessage({ id, value }),
        (error: unknown) => self.postMessage({ id, error: messageOf(error) }),
      );
  };
}

/** No call takes this long unless its worker has hung. */
const patience = 180_000;

/** A worker that has exposed an Api. A call that fails ends the worker, whose state is then unknown. */
export class Remote<Api extends Functions<Api>> {
  private readonly worker: Worker;
  private readonly waiting = new Map<number, (reply: Reply) => void>();
  private calls = 0;
  private fault: string | null = null;

  constructor(
    url: string,
    private readonly onEnd: () => void,
  ) {
    this.worker = new Worker(url);
    this.worker.onmessage = ({ data }: MessageEvent<Reply>): void => {
      if ("error" in data) this.end(data.error);
      else this.waiting.get(data.id)?.(data);
    };
    this.worker.onerror = (event: ErrorEvent): void => {
      event.preventDefault();
      this.end(event.message ?? `could not load ${url}`);
    };
  }

  call<Name extends keyof Api>(
    name: Name,
    ...args: Parameters<Api[Name]>
  ): Promise<Awaited<ReturnType<Api[Name]>>> {
    if (this.fault !== null) return Promise.reject(new Error(this.fault));
    const id = this.calls++;
    return new Promise((resolve, reject) => {
      const watchdog = setTimeout(() => this.end(`${String(name)} did not finish`), patience);
      this.waiting.set(id, (reply: Reply): void => {
        clearTimeout(watchdog);
        this.waiting.delete(id);
        if ("error" in reply) reject(new Error(reply.error));
        else resolve(reply.value as Awaited<ReturnType<Api[Name]>>);
      });
      this.worker.postMessage({ id, name, args });
    });
  }

  /** Ends the worker, and fails its calls. */
  end(error: string): void {
    if (this.fault !== null) return;
    this.fault = error;
    this.worker.terminate();
    for (const [id, settle] of this.waiting) settle({ id, error });
    this.onEnd();
  }
}
