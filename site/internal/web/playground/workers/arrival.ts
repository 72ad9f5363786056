import { isGzip } from "../unpack";

type Piece = Uint8Array<ArrayBuffer>;

/**
 * A file that is unpacked piece by piece, while the rest is still on its way. It must not be compiled in that way:
 * on two cores Firefox compiles nothing else until such a stream ends, and this one ends after the linker is ready.
 */
export class Arrival {
  private begun?: { writer: WritableStreamDefaultWriter<Piece>; content: Promise<ArrayBuffer> };

  /** Takes the next piece. A fault in it shows in `finish`. */
  add(piece: Piece): NonNullable<typeof this.begun> {
    if (!this.begun) {
      const { readable, writable } = isGzip(piece) ? new DecompressionStream("gzip") : new TransformStream();
      this.begun = { writer: writable.getWriter(), content: new Response(readable).arrayBuffer() };
      this.begun.content.catch(() => {});
    }
    if (piece.length > 0) this.begun.writer.write(piece).catch(() => {});
    return this.begun;
  }

  /** Takes all that is left of the file, and returns its content. */
  async finish(rest: Blob): Promise<ArrayBuffer> {
    const { writer, content } = this.add(new Uint8Array(await rest.arrayBuffer()));
    return (await Promise.all([content, writer.close()]))[0];
  }
}
