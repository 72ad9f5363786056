import { isGzip } from "../unpack";

type Piece = Uint8Array<ArrayBuffer>;

/** A WebAssembly file that is unpacked and compiled piece by piece, while the rest is still on its way. */
export class Arrival {
  private begun?: { writer: WritableStreamDefaultWriter<Piece>; module: Promise<WebAssembly.Module> };

  /** Takes the next piece. A fault in it shows in `finish`. */
  add(piece: Piece): NonNullable<typeof this.begun> {
    if (!this.begun) {
      const { readable, writable } = isGzip(piece) ? new DecompressionStream("gzip") : new TransformStream();
      const response = new Response(readable, { headers: { "Content-Type": "application/wasm" } });
      this.begun = { writer: writable.getWriter(), module: WebAssembly.compileStreaming(response) };
      this.begun.module.catch(() => {});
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
