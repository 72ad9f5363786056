// The page's side of the helper and the compiler. Each is loaded at its first use, and again after a failure.
import { config } from "../shared";
import { Downloads } from "./downloads";
import { type Download, fetchManifest, type Manifest } from "./manifest";
import type { CompilerApi, HelperApi, NotebookData, Operations } from "./protocol";
import { Remote } from "./rpc";
import { unpack } from "./unpack";

/** What loading is waiting for: the server, the network, or only this computer. */
export type Progress = "preparing" | { done: number; total: number } | "starting";

/** A value that is made when first wanted. A failure is not remembered. */
class Lazy<T> {
  private value: Promise<T> | null = null;

  constructor(private readonly make: () => Promise<T>) {}

  get(): Promise<T> {
    this.value ??= this.make().catch((error: unknown) => {
      this.forget();
      throw error;
    });
    return this.value;
  }

  forget(): void {
    this.value = null;
  }
}

function scriptURL(script: ArrayBuffer): string {
  return URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
}

export class Toolchain {
  /** Sets a program's records apart from what it prints. */
  readonly mark: string = crypto.getRandomValues(new Uint32Array(3)).join("");

  /** Whether the browser has refused to keep a file for the next visit. */
  unkept = false;

  private readonly downloads: Downloads;
  private readonly watchers = new Set<(progress: Progress) => void>();
  private progress: Progress = "starting";

  constructor(
    private readonly manifestURL: string,
    private readonly notebook: NotebookData,
  ) {
    this.downloads = new Downloads(
      manifestURL,
      (done: number, total: number): void => this.report(done < total ? { done, total } : "starting"),
      (): void => {
        this.unkept = true;
      },
    );
  }

  private readonly manifest = new Lazy(async (): Promise<Manifest> => {
    const manifest = await fetchManifest(this.manifestURL, () => this.report("preparing"));
    this.report("starting");
    await this.downloads.prune(manifest);
    return manifest;
  });

  /** The URL from which workers load wasm_exec.js. */
  readonly runtime = new Lazy(async (): Promise<string> => {
    const { runtime } = await this.manifest.get();
    return this.using([runtime], async ([file]) => scriptURL(await unpack(file)));
  });

  /** The script of a program's worker. Each run starts one, and should not need the network for it. */
  readonly programScript = new Lazy(async (): Promise<string> => {
    const response = await fetch(config.assets["program-worker"] ?? "");
    if (!response.ok) throw new Error(`program-worker.js: HTTP ${response.status}`);
    return scriptURL(await response.arrayBuffer());
  });

  readonly helper: Lazy<Remote<HelperApi>> = new Lazy(async () => {
    const { helper } = await this.manifest.get();
    return this.using([helper], async ([file]) => {
      const runtime = await this.runtime.get();
      const remote = new Remote<HelperApi>(config.assets["helper-worker"] ?? "", () => this.helper.forget());
      await remote.call("start", runtime, file);
      await remote.call("ask", "open", JSON.stringify({ ...this.notebook, mark: this.mark }));
      return remote;
    });
  });

  readonly compiler: Lazy<Remote<CompilerApi>> = new Lazy(async () => {
    const { compile, link, archives, hook } = await this.manifest.get();
    return this.using([compile, link, ...archives], async ([compiler, linker, ...packs]) => {
      const runtime = await this.runtime.get();
      const remote = new Remote<CompilerApi>(config.assets["compiler-worker"] ?? "", () =>
        this.compiler.forget(),
      );
      await remote.call("start", runtime, compiler, linker, packs, hook);
      return remote;
    });
  });

  /** Loads all that running a cell takes. */
  load(): Promise<unknown> {
    return Promise.all([this.helper.get(), this.compiler.get(), this.programScript.get()]);
  }

  /** Tells onProgress how loading goes, until the work is done. */
  async watch<T>(work: Promise<T>, onProgress: (progress: Progress) => void): Promise<T> {
    // Work that needs no loading is done before this timer fires, so nothing flickers.
    const first = setTimeout(() => onProgress(this.progress));
    this.watchers.add(onProgress);
    try {
      return await work;
    } finally {
      clearTimeout(first);
      this.watchers.delete(onProgress);
    }
  }

  async ask<Name extends keyof Operations>(
    name: Name,
    request: Operations[Name][0],
  ): Promise<Operations[Name][1]> {
    const helper = await this.helper.get();
    return JSON.parse(await helper.call("ask", name, JSON.stringify(request))) as Operations[Name][1];
  }

  private report(progress: Progress): void {
    this.progress = progress;
    for (const watcher of this.watchers) watcher(progress);
  }

  /** Fetches files and starts something with them. If that fails, the next attempt begins afresh. */
  private async using<const Files extends Download[], T>(
    files: Files,
    start: (blobs: { [Index in keyof Files]: Blob }) => Promise<T>,
  ): Promise<T> {
    let fetched = false;
    try {
      const blobs = await Promise.all(files.map((file) => this.downloads.get(file)));
      fetched = true;
      return await start(blobs as { [Index in keyof Files]: Blob });
    } catch (error) {
      this.manifest.forget(); // the site may have been published again, with other files
      if (fetched) await this.downloads.forgetDamaged(files);
      throw error;
    }
  }
}
