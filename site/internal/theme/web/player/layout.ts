// Places the nodes of the whole tree once, so that none moves as it grows.

import { most } from "./parts";
import { hasBoard, type Recording, type TreeNode, value } from "./recording";

export interface Spot {
  label: string;
  width: number;
  depth: number;
  x: number;
}

export interface Layout {
  /** By node. The root of a tree of calls stands for no call, and has depth -1. */
  spots: Spot[];
  width: number;
  depth: number;
}

export const nodeHeight = 17;
const refusedWidth = 9;
const gap = 2;
const margin = 6;
const longestArgument = 12;

/** Names nodes by the square that they add, or by the short arguments in which calls differ. */
function labeller(r: Recording): (node: TreeNode) => string {
  if (hasBoard(r)) {
    const queens = r.drawings[0]?.piece === "queen";
    return ({ squares: [square, another] = [] }) => {
      if (!square || another) return another ? "…" : "";
      return queens ? String(square[0]) : square.join(",");
    };
  }
  const calls = r.frames.slice(1);
  const telling = r.funcs.map(({ params = [] }, func) =>
    [...params.keys()].filter((i) => {
      const texts = new Set(
        calls.filter((f) => f.func === func).map((f) => value(r, f.args?.[i]).text ?? ""),
      );
      return texts.size > 1 && [...texts].every((text) => text.length <= longestArgument);
    }),
  );
  const named = new Set(calls.map((f) => r.funcs[f.func]?.name).filter((name) => name !== "func")).size > 1;
  return (node) => {
    const frame = r.frames[node.frame ?? 0];
    const name = r.funcs[frame?.func ?? 0]?.name ?? "";
    const args = (telling[frame?.func ?? 0] ?? []).map((i) => value(r, frame?.args?.[i]).text).join(", ");
    if (!args) return name;
    return named || name === "func" ? `${name}(${args})` : args;
  };
}

/**
 * Lays the tree out, spread over `room` if it needs less. There a parent is centred over its children.
 * In a tree that must scroll, it stands over the first, which is where the reader is looking when it appears.
 */
export function layOut(r: Recording, room: number): Layout {
  const { nodes } = r.tree;
  const label = labeller(r);
  const spots: Spot[] = [];
  for (const node of nodes) {
    const text = label(node);
    const depth = node.parent < 0 ? (hasBoard(r) ? 0 : -1) : (spots[node.parent]?.depth ?? 0) + 1;
    const width = node.refused ? refusedWidth : Math.max(nodeHeight, text.length * 6.4 + 8);
    spots.push({ label: text, width: depth < 0 ? 0 : width, depth, x: 0 });
  }
  const boxes = spots.map((spot) => ({ spot, inner: 0, span: 0, next: 0, first: Number.NaN, last: 0 }));
  const upwards = [...boxes.entries()].reverse();
  const parentOf = (i: number): (typeof boxes)[number] | undefined => boxes[nodes[i]?.parent ?? -1];

  for (const [i, box] of upwards) {
    box.span = Math.max(box.spot.width + gap, box.inner);
    const parent = parentOf(i);
    if (parent) parent.inner += box.span;
  }
  const needed = (boxes[0]?.span ?? 0) + 2 * margin;
  const fits = needed <= room;
  for (const [i, box] of boxes.entries()) {
    const parent = parentOf(i);
    const left = parent?.next ?? 0;
    if (parent) parent.next += box.span;
    box.spot.x = left + (fits ? box.span : box.spot.width + gap) / 2;
    box.next = fits ? left + (box.span - box.inner) / 2 : left;
  }
  for (const [i, box] of upwards) {
    if (fits && box.inner >= box.span) box.spot.x = (box.first + box.last) / 2;
    const parent = parentOf(i);
    if (!parent) continue;
    if (Number.isNaN(parent.first)) parent.last = box.spot.x;
    parent.first = box.spot.x;
  }

  const inner = needed - 2 * margin;
  const stretch = fits ? Math.min(2, (room - 2 * margin) / inner) : 1;
  const width = Math.max(needed, room);
  for (const spot of spots) spot.x = (width - inner * stretch) / 2 + spot.x * stretch;
  return { spots, width, depth: most(spots.map((spot) => spot.depth)) };
}
