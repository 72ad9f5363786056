// Runs Go's compiler and linker. Their modules and the packages' archives stay loaded between builds.
import type { Hook, PackEntry } from "../../generated/manifest";
import type { CompilerApi } from "../protocol";
import { unpack } from "../unpack";
import { FileSystem } from "./filesystem";
import { type Go, loadRuntime, newGo, release } from "./go";

const encoder = new TextEncoder();
const decoder = new TextDecoder();

let printed = "";
const fs = new FileSystem((bytes: Uint8Array): void => {
  printed += decoder.decode(bytes, { stream: true });
});

/** A tool runs for a moment and is thrown away, so it collects garbage only when memory runs short. */
const env = { GOOS: "js", GOARCH: "wasm", GOGC: "off", GOMEMLIMIT: "400MiB" };

const wasmPage = 65536;
const systemPage = 4096;

/** One of Go's tools, with its arguments. Each run needs a new instance. */
class Tool {
  private next: Promise<[Go, WebAssembly.Instance]> | null = null;

  /** The appetite is how many bytes a run usually takes. */
  constructor(
    private readonly module: WebAssembly.Module,
    private readonly argv: string[],
    private readonly appetite: number,
  ) {}

  /**
   * Makes the instance for the next run, while the reader is still typing. Go would grow its memory in some
   * hundred small steps, which costs a third of a link; so it is grown here, at once, and its pages are touched.
   */
  prepare(): Promise<[Go, WebAssembly.Instance]> {
    this.next ??= (async (): Promise<[Go, WebAssembly.Instance]> => {
      const go = newGo(this.argv, env);
      const instance = await WebAssembly.instantiate(this.module, go.importObject);
      const memory = instance.exports.mem as WebAssembly.Memory;
      const start = memory.buffer.byteLength;
      memory.grow(Math.max(0, this.appetite - start) / wasmPage);
      const bytes = new Uint8Array(memory.buffer);
      for (let at = start; at < bytes.length; at += systemPage) bytes[at] = 0;
      return [go, instance];
    })();
    return this.next;
  }

  /** Reports whether the tool succeeded. */
  async run(): Promise<boolean> {
    const [go, instance] = await this.prepare();
    this.next = null;
    let status = 0;
    go.exit = (code: number): void => {
      status = code;
    };
    await go.run(instance);
    release(go);
    fs.closeAll();
    return status === 0;
  }
}

let idle: number | undefined;

/** Prepares the tools once the program just built has had time to start. A failure shows in the next build. */
function prepareLater(): void {
  idle = setTimeout(() => void Promise.allSettled(tools.map((tool) => tool.prepare())), 400);
}

let tools: Tool[] = [];
const packages: string[] = [];

/** Adds the archives of a .pack file: a line of JSON that lists them, and then their bytes. */
function addArchives(pack: ArrayBuffer): void {
  const bytes = new Uint8Array(pack);
  let start = bytes.indexOf(10) + 1;
  const index = JSON.parse(decoder.decode(bytes.subarray(0, start))) as PackEntry[];
  for (const { path, size } of index) {
    fs.put(`${path}.a`, bytes.subarray(start, start + size));
    packages.push(path);
    start += size;
  }
}

export const compiler: CompilerApi = {
  async start(runtime: string, compile: Blob, link: Blob, archives: Blob[], hook: Hook): Promise<void> {
    loadRuntime(runtime, fs);
    const load = async (file: Blob, argv: string[], mebibytes: number): Promise<Tool> =>
      new Tool(await WebAssembly.compile(await unpack(file)), argv, mebibytes << 20);
    const flags = ["-p=main", "-complete", "-dwarf=false", "-trimpath=/", "-importcfg=importcfg", "-pack"];
    const inputs = hook.flag ? [hook.flag, "main.go", "hook.go"] : ["main.go"];
    [tools] = await Promise.all([
      Promise.all([
        load(compile, ["compile", ...flags, "-o=main.a", ...inputs], 32),
        load(link, ["link", "-importcfg=importcfg", "-s", "-w", "-o=main.wasm", "main.a"], 96),
      ]),
      ...archives.map(async (file: Blob) => addArchives(await unpack(file))),
    ]);
    packages.sort();
    fs.put("importcfg", encoder.encode(packages.map((path) => `packagefile ${path}=${path}.a\n`).join("")));
    fs.put("hook.go", encoder.encode(hook.source));
    prepareLater();
  },

  async build(source: string): ReturnType<CompilerApi["build"]> {
    fs.put("main.go", encoder.encode(source));
    printed = "";
    clearTimeout(idle);
    try {
      for (const tool of tools) {
        if (!(await tool.run())) return { compiler: printed || "the compiler gave up", packages };
      }
      return { wasm: fs.take("main.wasm") };
    } finally {
      prepareLater();
    }
  },
};
