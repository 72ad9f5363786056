// Runs Go's compiler and linker. Their modules and the packages' archives stay loaded between builds.
import type { CompilerApi, Hook } from "../protocol";
import { unpack } from "../unpack";
import { FileSystem } from "./filesystem";
import { loadRuntime, newGo, release } from "./go";

const encoder = new TextEncoder();
const decoder = new TextDecoder();

let printed = "";
const fs = new FileSystem((bytes: Uint8Array): void => {
  printed += decoder.decode(bytes, { stream: true });
});

/** A tool runs for a moment and is thrown away, so it collects garbage only when memory runs short. */
const env = { GOOS: "js", GOARCH: "wasm", GOGC: "off", GOMEMLIMIT: "400MiB" };

/** One of Go's tools, with its arguments. Each run needs a new instance. */
class Tool {
  constructor(
    private readonly module: WebAssembly.Module,
    private readonly argv: string[],
  ) {}

  /** Reports whether the tool succeeded. */
  async run(): Promise<boolean> {
    const go = newGo(this.argv, env);
    let status = 0;
    go.exit = (code: number): void => {
      status = code;
    };
    await go.run(await WebAssembly.instantiate(this.module, go.importObject));
    release(go);
    fs.closeAll();
    return status === 0;
  }
}

let tools: Tool[] = [];
const packages: string[] = [];

/** Adds the archives of a .pack file: a line of JSON that lists them, and then their bytes. */
function addArchives(pack: ArrayBuffer): void {
  const bytes = new Uint8Array(pack);
  let start = bytes.indexOf(10) + 1;
  const index = JSON.parse(decoder.decode(bytes.subarray(0, start))) as { path: string; size: number }[];
  for (const { path, size } of index) {
    fs.put(`${path}.a`, bytes.subarray(start, start + size));
    packages.push(path);
    start += size;
  }
}

export const compiler: CompilerApi = {
  async start(runtime: string, compile: Blob, link: Blob, archives: Blob[], hook: Hook): Promise<void> {
    loadRuntime(runtime, fs);
    const load = async (file: Blob, argv: string[]): Promise<Tool> =>
      new Tool(await WebAssembly.compile(await unpack(file)), argv);
    const flags = ["-p=main", "-complete", "-dwarf=false", "-trimpath=/", "-importcfg=importcfg", "-pack"];
    const inputs = hook.flag ? [hook.flag, "main.go", "hook.go"] : ["main.go"];
    [tools] = await Promise.all([
      Promise.all([
        load(compile, ["compile", ...flags, "-o=main.a", ...inputs]),
        load(link, ["link", "-importcfg=importcfg", "-s", "-w", "-o=main.wasm", "main.a"]),
      ]),
      ...archives.map(async (file: Blob) => addArchives(await unpack(file))),
    ]);
    packages.sort();
    fs.put("importcfg", encoder.encode(packages.map((path) => `packagefile ${path}=${path}.a\n`).join("")));
    fs.put("hook.go", encoder.encode(hook.source));
  },

  async build(source: string): ReturnType<CompilerApi["build"]> {
    fs.put("main.go", encoder.encode(source));
    printed = "";
    for (const tool of tools) {
      if (!(await tool.run())) return { compiler: printed, packages };
    }
    return { wasm: fs.take("main.wasm") };
  },
};
