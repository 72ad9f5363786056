// A file system in memory, shaped like the part of Node's that Go's package syscall calls.

type Callback = (error: Error | null, value?: unknown) => void;
type Bytes = Uint8Array<ArrayBuffer>;

/** A file's bytes may have room to spare. A folder has none. */
interface Node {
  bytes: Bytes | null;
  size: number;
}

interface Handle {
  node: Node;
  position: number;
  append: boolean;
}

const unsupported = ["chown", "fchown", "lchown", "link", "symlink", "readlink"];
const ignored = ["chmod", "fchmod", "fsync", "utimes"];

function fail(code: string): never {
  throw Object.assign(new Error(code), { code });
}

/** Gives a call Node's form: its last argument is called back, at once, with its value or its error. */
function withCallback(call: (...args: never[]) => unknown): (...args: unknown[]) => void {
  return (...args: unknown[]): void => {
    const callback = args.pop() as Callback;
    let value: unknown;
    try {
      value = call(...(args as never[]));
    } catch (error) {
      // Go panics on a code that it does not know. The only error without one is a failed allocation.
      callback(Object.assign(new Error(), { code: (error as { code?: string }).code ?? "ENOSPC" }));
      return;
    }
    callback(null, value);
  };
}

/** Returns the path from the root, which is also the current folder and is named "". */
function clean(path: string): string {
  const names: string[] = [];
  for (const name of path.split("/")) {
    if (name === "..") names.pop();
    else if (name !== "" && name !== ".") names.push(name);
  }
  return names.join("/");
}

function parentOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf("/")));
}

function resize(node: Node, size: number): Bytes {
  let bytes = node.bytes ?? fail("EISDIR");
  if (size > bytes.length) {
    bytes = new Uint8Array(Math.max(size, 2 * bytes.length));
    bytes.set(node.bytes ?? []);
  }
  bytes.fill(0, size, node.size);
  node.bytes = bytes;
  node.size = size;
  return bytes;
}

/** What Go reads of every file, but is not kept here. */
const unkept = { dev: 0, ino: 0, nlink: 0, uid: 0, gid: 0, rdev: 0, blksize: 0, blocks: 0 };
const timeless = { atimeMs: 0, mtimeMs: 0, ctimeMs: 0 };

function describe(node: Node): object {
  return {
    ...unkept,
    ...timeless,
    size: node.size,
    mode: node.bytes ? 0o100644 : 0o40755,
    isDirectory: (): boolean => node.bytes === null,
  };
}

export class FileSystem {
  readonly constants = {
    O_WRONLY: 1,
    O_RDWR: 2,
    O_CREAT: 64,
    O_EXCL: 128,
    O_TRUNC: 512,
    O_APPEND: 1024,
    O_DIRECTORY: 65536,
  };

  private readonly nodes = new Map<string, Node>([["", { bytes: null, size: 0 }]]);
  private readonly handles = new Map<number, Handle>();
  private descriptors = 3;

  /** What goes to standard output and standard error is given to print. */
  constructor(
    private readonly print: (bytes: Uint8Array) => void,
    input: Bytes = new Uint8Array(),
  ) {
    for (const [fd, bytes] of [input, new Uint8Array(), new Uint8Array()].entries()) {
      this.handles.set(fd, { node: { bytes, size: bytes.length }, position: 0, append: false });
    }
    const provide = (name: string, call: (...args: never[]) => unknown): object =>
      Object.assign(this, { [name]: withCallback(call) });
    for (const [name, call] of Object.entries(this.calls)) provide(name, call);
    for (const name of unsupported) provide(name, () => fail("ENOSYS"));
    for (const name of ignored) provide(name, () => {});
  }

  /** Makes a file of these bytes, without copying them, and the folders above it. */
  put(path: string, bytes: Bytes): void {
    for (let folder = parentOf(clean(path)); !this.nodes.has(folder); folder = parentOf(folder)) {
      this.nodes.set(folder, { bytes: null, size: 0 });
    }
    this.nodes.set(clean(path), { bytes, size: bytes.length });
  }

  /** Removes a file, and returns a copy of its bytes. */
  take(path: string): Bytes {
    const node = this.find(path);
    this.nodes.delete(clean(path));
    return (node.bytes ?? fail("EISDIR")).slice(0, node.size);
  }

  /** Closes what a program that has exited left open. */
  closeAll(): void {
    for (const fd of this.handles.keys()) if (fd > 2) this.handles.delete(fd);
  }

  private find(path: string): Node {
    return this.nodes.get(clean(path)) ?? fail("ENOENT");
  }

  private handle(fd: number): Handle {
    return this.handles.get(fd) ?? fail("EBADF");
  }

  private add(path: string, node: Node): Node {
    if (this.find(parentOf(clean(path))).bytes) fail("ENOTDIR");
    this.nodes.set(clean(path), node);
    return node;
  }

  private children(path: string): string[] {
    if (this.find(path).bytes) fail("ENOTDIR");
    return [...this.nodes.keys()].filter((name) => name !== "" && parentOf(name) === clean(path));
  }

  writeSync(fd: number, bytes: Uint8Array, at: number | null = null): number {
    if (fd === 1 || fd === 2) {
      this.print(bytes);
      return bytes.length;
    }
    const handle = this.handle(fd);
    const start = handle.append ? handle.node.size : (at ?? handle.position);
    resize(handle.node, Math.max(handle.node.size, start + bytes.length)).set(bytes, start);
    if (at === null) handle.position = start + bytes.length;
    return bytes.length;
  }

  /** What Go calls, less the callbacks. */
  private readonly calls = {
    open: (path: string, flags: number): number => {
      const { O_CREAT, O_EXCL, O_TRUNC, O_APPEND, O_DIRECTORY } = this.constants;
      if (path === "") fail("ENOENT");
      const exists = this.nodes.has(clean(path));
      if (exists && flags & O_EXCL) fail("EEXIST");
      const node =
        !exists && flags & O_CREAT ? this.add(path, { bytes: new Uint8Array(), size: 0 }) : this.find(path);
      if (flags & O_DIRECTORY && node.bytes) fail("ENOTDIR");
      if (flags & O_TRUNC) resize(node, 0);
      this.handles.set(this.descriptors, { node, position: 0, append: (flags & O_APPEND) !== 0 });
      return this.descriptors++;
    },
    read: (fd: number, into: Bytes, offset: number, length: number, at: number | null): number => {
      const handle = this.handle(fd);
      const start = at ?? handle.position;
      const end = Math.min(start + length, handle.node.size);
      const bytes = (handle.node.bytes ?? fail("EISDIR")).subarray(start, end);
      into.set(bytes, offset);
      if (at === null) handle.position += bytes.length;
      return bytes.length;
    },
    write: (fd: number, bytes: Bytes, offset: number, length: number, at: number | null) =>
      this.writeSync(fd, bytes.subarray(offset, offset + length), at),
    rename: (from: string, to: string): void => {
      const node = this.find(from);
      if (!node.bytes) fail("ENOSYS");
      this.add(to, node);
      if (clean(from) !== clean(to)) this.nodes.delete(clean(from));
    },
    close: (fd: number) => this.handles.delete(fd) || fail("EBADF"),
    fstat: (fd: number) => describe(this.handle(fd).node),
    stat: (path: string) => describe(this.find(path)),
    lstat: (path: string) => describe(this.find(path)),
    truncate: (path: string, size: number) => resize(this.find(path), size),
    ftruncate: (fd: number, size: number) => resize(this.handle(fd).node, size),
    mkdir: (path: string) =>
      this.nodes.has(clean(path)) ? fail("EEXIST") : this.add(path, { bytes: null, size: 0 }),
    readdir: (path: string) => this.children(path).map((child) => child.slice(child.lastIndexOf("/") + 1)),
    unlink: (path: string) => (this.find(path).bytes ? this.nodes.delete(clean(path)) : fail("EISDIR")),
    rmdir: (path: string) =>
      this.children(path).length > 0 ? fail("ENOTEMPTY") : this.nodes.delete(clean(path)),
  };
}
