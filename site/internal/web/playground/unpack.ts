export function isGzip(start: Uint8Array): boolean {
  return start[0] === 0x1f && start[1] === 0x8b;
}

/** Returns a download's content. Some hosts unpack a .gz file on the way, so it may be plain already. */
export async function unpack(file: Blob): Promise<ArrayBuffer> {
  if (!isGzip(new Uint8Array(await file.slice(0, 2).arrayBuffer()))) return file.arrayBuffer();
  return new Response(file.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/** Whether gzip's checksum vouches for a download. One that the host has unpacked has none. */
export async function isIntact(file: Blob): Promise<boolean> {
  try {
    await file.stream().pipeThrough(new DecompressionStream("gzip")).pipeTo(new WritableStream());
    return true;
  } catch {
    return false;
  }
}
