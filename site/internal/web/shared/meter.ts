/** Passes a stream through, and tells how many bytes have come so far. If onBytes throws, the stream fails. */
export function meter(onBytes: (bytes: number) => void): TransformStream<Uint8Array> {
  let bytes = 0;
  return new TransformStream({
    transform(chunk, output): void {
      bytes += chunk.length;
      onBytes(bytes);
      output.enqueue(chunk);
    },
  });
}
