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

function fail(code: string): never {
  throw Object.assign(new Error(code), { code });
}

/** Calls back at once, with the action's value or its error. */
function answer(callback: Callback, action: () => unknown): void {
  let value: unknown;
  try {
    value = action();
  } catch (error) {
    // Go panics on a code that it does not know. The only error without one is a failed allocation.
    callback(Object.assign(new Error(), { code: (error as { code?: string }).code ?? "ENOSPC" }));
    return;
  }
  callback(null, value);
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

function describe(node: Node): object {
  const zeros = [
    "dev",
    "ino",
    "nlink",
    "uid",
    "gid",
    "rdev",
    "blksize",
    "blocks",
    "atimeMs",
    "mtimeMs",
    "ctimeMs",
  ];
  return {
    ...Object.fromEntries(zeros.map((field) => [field, 0])),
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
    for (const name of ["chown", "fchown", "lchown", "link", "symlink", "readlink"]) {
      Object.assign(this, {
        [name]: (...args: unknown[]) => answer(args.at(-1) as Callback, () => fail("ENOSYS")),
      });
    }
    for (const name of ["chmod", "fchmod", "fsync", "utimes"]) {
      Object.assign(this, { [name]: (...args: unknown[]) => (args.at(-1) as Callback)(null) });
    }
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

  open(path: string, flags: number, _mode: number, callback: Callback): void {
    const { O_CREAT, O_EXCL, O_TRUNC, O_APPEND, O_DIRECTORY } = this.constants;
    answer(callback, () => {
      if (path === "") fail("ENOENT");
      const exists = this.nodes.has(clean(path));
      if (exists && flags & O_EXCL) fail("EEXIST");
      const node =
        !exists && flags & O_CREAT ? this.add(path, { bytes: new Uint8Array(), size: 0 }) : this.find(path);
      if (flags & O_DIRECTORY && node.bytes) fail("ENOTDIR");
      if (flags & O_TRUNC) resize(node, 0);
      this.handles.set(this.descriptors, { node, position: 0, append: (flags & O_APPEND) !== 0 });
      return this.descriptors++;
    });
  }

  close(fd: number, callback: Callback): void {
    answer(callback, () => this.handles.delete(fd) || fail("EBADF"));
  }

  read(fd: number, into: Bytes, offset: number, length: number, at: number | null, callback: Callback): void {
    answer(callback, () => {
      const handle = this.handle(fd);
      const start = at ?? handle.position;
      const bytes = (handle.node.bytes ?? fail("EISDIR")).subarray(
        start,
        Math.min(start + length, handle.node.size),
      );
      into.set(bytes, offset);
      if (at === null) handle.position += bytes.length;
      return bytes.length;
    });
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

  write(
    fd: number,
    bytes: Bytes,
    offset: number,
    length: number,
    at: number | null,
    callback: Callback,
  ): void {
    answer(callback, () => this.writeSync(fd, bytes.subarray(offset, offset + length), at));
  }

  fstat(fd: number, callback: Callback): void {
    answer(callback, () => describe(this.handle(fd).node));
  }

  stat(path: string, callback: Callback): void {
    answer(callback, () => describe(this.find(path)));
  }

  lstat(path: string, callback: Callback): void {
    this.stat(path, callback);
  }

  truncate(path: string, size: number, callback: Callback): void {
    answer(callback, () => resize(this.find(path), size));
  }

  ftruncate(fd: number, size: number, callback: Callback): void {
    answer(callback, () => resize(this.handle(fd).node, size));
  }

  mkdir(path: string, _mode: number, callback: Callback): void {
    answer(callback, () =>
      this.nodes.has(clean(path)) ? fail("EEXIST") : this.add(path, { bytes: null, size: 0 }),
    );
  }

  readdir(path: string, callback: Callback): void {
    answer(callback, () => this.children(path).map((child) => child.slice(child.lastIndexOf("/") + 1)));
  }

  rename(from: string, to: string, callback: Callback): void {
    answer(callback, () => {
      const node = this.find(from);
      if (!node.bytes) fail("ENOSYS");
      this.add(to, node);
      if (clean(from) !== clean(to)) this.nodes.delete(clean(from));
    });
  }

  unlink(path: string, callback: Callback): void {
    answer(callback, () => (this.find(path).bytes ? this.nodes.delete(clean(path)) : fail("EISDIR")));
  }

  rmdir(path: string, callback: Callback): void {
    answer(callback, () =>
      this.children(path).length > 0 ? fail("ENOTEMPTY") : this.nodes.delete(clean(path)),
    );
  }
}
