import { el, svg, t } from "../shared";
import { type Layout, layOut, nodeHeight, type Spot, widthOf } from "./layout";
import { most, panel, scroller } from "./parts";
import { callText, hasBoard, type Panel, type Recording, searches, type TreeNode, value } from "./recording";
import { sharedScene } from "./scene";

const padding = 5;
const [tightest, loosest] = [23, 38]; // from one level to the next

/** The search tree, as far as it has grown. Pressing a node goes to the step at which it appears. */
export function treePanel(r: Recording, go: (step: number) => void): Panel {
  const { nodes, current, solutions } = r.tree;
  const solvedAt = new Map(solutions.map((step): [number, number] => [current[step] ?? 0, step]).reverse());
  const title = t(searches(r) ? "player.tree" : "player.calls");
  const [edges, discs] = [svg("g"), svg("g")];
  const picture = svg("svg", { role: "img" }, edges, discs);
  const box = scroller("player-canvas", title, picture);
  const element = panel("tree", title, box);
  element.firstElementChild?.append(legend(r));

  let layout: Layout = layOut(r, 0);
  let level = tightest;
  let rows = 0; // how many levels are in view under the first
  let unit = 1; // pixels to one of the layout, so that the tree grows with the text
  let drawn: { edge: SVGElement; disc: SVGElement; state: string; x: number; y: number }[] = [];
  let step = 0;
  box.style.setProperty("--levels", String(layout.depth));

  function arrange(): void {
    unit = Number.parseFloat(getComputedStyle(document.documentElement).fontSize) / 16;
    layout = layOut(r, box.clientWidth / unit);
    const spare = box.clientHeight / unit - nodeHeight - 2 * padding;
    // A whole number of levels fills the box, so that its edges pass between them.
    rows = Math.max(0, Math.min(layout.depth, Math.floor(spare / tightest)));
    level =
      rows < layout.depth
        ? Math.max(tightest, spare / Math.max(rows, 1))
        : Math.min(loosest, spare / Math.max(rows, 1));
    box.scrollTop = 0; // the old place was in pixels of another size
    const height = layout.depth * level + nodeHeight + 2 * padding;
    picture.setAttribute("viewBox", `0 0 ${layout.width} ${height}`);
    picture.setAttribute("width", String(layout.width * unit));
    picture.setAttribute("height", String(height * unit));
    edges.replaceChildren();
    discs.replaceChildren();
    drawn = [];
    show(step);
  }

  function drawNode(id: number, node: TreeNode, spot: Spot): (typeof drawn)[number] {
    const edge = svg("path");
    const width = widthOf(spot.label); // more than its spot, while a node that will be refused is tried
    const disc = svg(
      "g",
      { "data-node": id, style: `--roundness: ${nodeHeight / width}` },
      svg(
        "title",
        {},
        node.frame
          ? callText(r, node.frame)
          : sharedScene(r, value(r, r.tree.boards[node.born])).name(node.squares ?? []),
      ),
      svg("rect", { x: -width / 2, y: -nodeHeight / 2, width, height: nodeHeight, rx: nodeHeight / 2 }),
      svg("text", { y: 3.7 }, spot.label),
    );
    if (node.refused) disc.append(svg("path", { d: "M-3-3l6 6m0-6l-6 6" }));
    if (solvedAt.has(id))
      disc.append(
        svg("use", { href: "#dg-good-badge", transform: `translate(${width / 2 + 1} -6)scale(.75)` }),
      );
    disc.addEventListener("click", () =>
      go(node.refused ? node.born : Math.max(node.born, node.settled ?? 0)),
    );
    edges.append(edge);
    discs.append(disc);
    return { edge, disc, state: "", x: 0, y: 0 };
  }

  /**
   * Returns the x of each node. In a tree that scrolls, a parent slides along over its newest child,
   * so the way from the root to the current node is always in view.
   */
  function columns(): number[] {
    const xs = layout.spots.map((spot) => spot.x);
    for (let id = layout.scrolls ? nodes.length - 1 : 0; id > 0; id--) {
      const { parent, born } = nodes[id] as TreeNode;
      if (born <= step) xs[parent] = Math.max(xs[parent] ?? 0, xs[id] ?? 0);
    }
    return xs;
  }

  function show(to: number): void {
    step = to;
    const here = current[step] ?? 0;
    const path = new Set<number>();
    for (let id = here; id >= 0; id = nodes[id]?.parent ?? -1) path.add(id);
    const stateOf = (id: number, node: TreeNode): string => {
      if (step < node.born) return "unborn";
      if (step < (node.settled ?? 0)) return "trying";
      if (node.refused) return "refused";
      const place = id === here ? "path here" : path.has(id) ? "path" : "left";
      return step >= (solvedAt.get(id) ?? Number.POSITIVE_INFINITY) ? `${place} solved` : place;
    };

    const xs = columns();
    let [grown, refused, target] = [0, 0, here];
    for (const [id, node] of nodes.entries()) {
      const spot = layout.spots[id];
      const state = stateOf(id, node);
      if (!spot || spot.depth < 0 || (state === "unborn" && !drawn[id])) continue;
      drawn[id] ??= drawNode(id, node, spot);
      const item = drawn[id];
      if (state === "refused") refused++;
      else if (state !== "unborn" && state !== "trying") grown++;
      if (state === "trying" || (node.refused && node.settled === step)) target = id;
      const [x, y, from] = [xs[id], padding + nodeHeight / 2 + spot.depth * level, xs[node.parent]];
      if (item.state === `${state} ${x} ${from}`) continue;
      item.state = `${state} ${x} ${from}`;
      [item.x, item.y] = [x ?? 0, y];
      item.disc.setAttribute("transform", `translate(${x} ${y})`);
      if (spot.depth > 0) item.edge.setAttribute("d", `M${from} ${y - level}v${level / 2}H${x}V${y}`);
      item.edge.setAttribute("class", state);
      item.disc.setAttribute("class", state);
      // Branches share their first stretch, so those that stand out go on top.
      if (path.has(id)) edges.append(item.edge);
      else edges.prepend(item.edge);
    }
    picture.ariaLabel = t("figure.tree", grown, refused, solutions.filter((at) => at <= step).length);
    revealLevel(layout.spots[target]?.depth ?? 0);
    // The current node stands near the right, but far enough from it for the longest label on the way there.
    const reach = most([...path, target].map((id) => (xs[id] ?? 0) + halfOf(id) + padding));
    box.scrollLeft = Math.max(
      (xs[target] ?? 0) * unit - 0.8 * box.clientWidth,
      reach * unit - box.clientWidth,
    );
    hideCutLabels();
  }

  /** Scrolls by whole levels, as few as it takes to show one, with its neighbours if there is room. */
  function revealLevel(depth: number): void {
    const [above, below] = [rows > 0 ? 1 : 0, rows > 1 ? 1 : 0];
    const first = Math.round(box.scrollTop / unit / level);
    box.scrollTop = Math.min(Math.max(first, depth + below - rows), depth - above) * level * unit;
  }

  function halfOf(id: number): number {
    return widthOf(layout.spots[id]?.label ?? "") / 2;
  }

  /** A part of a label would read as another one, so a node that an edge of the box crosses shows none. */
  function hideCutLabels(): void {
    const sides = [box.scrollLeft / unit, (box.scrollLeft + box.clientWidth) / unit];
    const ends = [box.scrollTop / unit, (box.scrollTop + box.clientHeight) / unit];
    drawn.forEach(({ disc, x, y }, id) => {
      const half = halfOf(id) - 2;
      const fits = 2 * half * unit <= box.clientWidth;
      const cutAtSide = fits && sides.some((side) => Math.abs(side - x) < half);
      disc.toggleAttribute("data-cut", cutAtSide || ends.some((end) => Math.abs(end - y) < nodeHeight / 2));
    });
  }

  box.addEventListener("scroll", hideCutLabels);
  new ResizeObserver(arrange).observe(box, { box: "border-box" });
  return { element, show };
}

function legend(r: Recording): HTMLElement {
  const key = (state: string, label: string): HTMLElement => el("span", { class: state }, t(label));
  const tries = hasBoard(r) && r.tree.nodes.some((node) => node.settled);
  return el(
    "span",
    { class: "player-legend", "aria-hidden": "true" },
    key("here", "figure.tree.focus"),
    tries && key("trying", "player.tried"),
    r.tree.nodes.some((node) => node.refused) && key("refused", "figure.tree.bad"),
    r.tree.solutions.length > 0 && key("solved", "figure.tree.good"),
  );
}
