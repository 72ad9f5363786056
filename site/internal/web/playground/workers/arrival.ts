import { isGzip } from "../unpack";

type Piece = Uint8Array<ArrayBuffer>;

/** A WebAssembly file that is unpacked and compiled piece by piece, while the rest is still on its way. */
export class Arrival {
  private begun?: { writer: WritableStreamDefaultWriter<Piece>; module: Promise<WebAssembly.Module> };

  /**
   * Lets the compiling begin. On two cores Firefox compiles nothing else until the stream ends,
   * so whatever `finish` comes after must have been compiled by now.
   */
  allow!: () => void;

  private readonly allowed = new Promise<void>((resolve) => {
    this.allow = resolve;
  });

  /** Takes the next piece. A fault in it shows in `finish`. */
  add(piece: Piece): NonNullable<typeof this.begun> {
    if (!this.begun) {
      const { readable, writable } = isGzip(piece) ? new DecompressionStream("gzip") : new TransformStream();
      const response = new Response(readable, { headers: { "Content-Type": "application/wasm" } });
      const module = this.allowed.then(() => WebAssembly.compileStreaming(response));
      module.catch(() => {});
      this.begun = { writer: writable.getWriter(), module };
    }
    if (piece.length > 0) this.begun.writer.write(piece).catch(() => {});
    return this.begun;
  }

  /** Takes all that is left of the file. */
  async finish(rest: Blob): Promise<WebAssembly.Module> {
    const { writer, module } = this.add(new Uint8Array(await rest.arrayBuffer()));
    return (await Promise.all([module, writer.close()]))[0];
  }
}
