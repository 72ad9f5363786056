// The fragment that carries edits. docs/architecture.md gives the format.
import { fromBase64, toBase64 } from "../playground/base64";
import { meter } from "../shared/meter";

export interface Shared {
  cell: string;
  /** Code and inputs, by the ids of their drafts. */
  edits: Record<string, string>;
}

export const opening = "#share=";

const limits = { fragment: 32_000, bytes: 256 << 10, edits: 200 };

/** Returns the fragment, or null if the edits are too long for one. */
export async function encode(shared: Shared): Promise<string | null> {
  const json = new Blob([JSON.stringify({ version: 1, ...shared })]);
  const packed = await new Response(
    json.stream().pipeThrough(new CompressionStream("deflate")),
  ).arrayBuffer();
  const text = toBase64(new Uint8Array(packed)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return json.size > limits.bytes || text.length > limits.fragment ? null : opening + text;
}

/** Returns what a fragment carries, or the label that says why it cannot be read. */
export async function decode(fragment: string): Promise<Shared | string> {
  const text = fragment.slice(opening.length);
  if (text.length > limits.fragment) return "share.huge";
  let size = 0;
  const limit = meter((bytes): void => {
    size = bytes;
    if (size > limits.bytes) throw new RangeError("the link holds too much");
  });
  try {
    const packed = new Blob([fromBase64(text.replaceAll("-", "+").replaceAll("_", "/"))]);
    const json = packed.stream().pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit);
    const bytes = await new Response(json).arrayBuffer();
    const { version, cell, edits } = JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
    if (version > 1) return "share.newer";
    const codes = edits?.constructor === Array || typeof edits !== "object" ? [] : Object.values(edits);
    if (codes.length > limits.edits) return "share.huge";
    const whole = codes.length > 0 && [cell, ...codes].every((value) => typeof value === "string");
    return version === 1 && whole ? { cell, edits } : "share.damaged";
  } catch {
    return size > limits.bytes ? "share.huge" : "share.damaged";
  }
}
