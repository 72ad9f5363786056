/** Returns the 32-bit FNV-1a hash of a text's UTF-8, as checksum in write/website does. */
export function checksum(text: string): number {
  const step = (hash: number, byte: number): number => Math.imul(hash ^ byte, 0x01000193);
  return new TextEncoder().encode(text).reduce(step, 0x811c9dc5) >>> 0;
}
