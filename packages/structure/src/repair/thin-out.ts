import { isBareStop, totalWeight, type Block, type Graph } from "../blocks/block.ts";
import { simplify } from "../blocks/simplify.ts";
import { render, type Rendering } from "../render/render.ts";
import { outline, waysOut } from "./outline.ts";
import { closesOwnLoops, copyFor, subtreeOf, waysIn } from "./regions.ts";
import type { Structuring } from "../structuring.ts";

/** Blocks times labels: beyond this, trying each repair in turn takes too long. */
const MOST_WORK = 1200;
const MOST_ROUNDS = 12;
/** Sizes are in statements. */
const SHORT_COPY = 2;
const LARGE_BRANCH = 25;

/** In a large function with many labels, makes without trial the repairs that nearly always pay. */
export function thinOut({ graph, graphs, headTests }: Structuring): void {
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const rendering = render(graph, headTests);
    const labels = new Set(rendering.farJumps.map(({ label }) => label));
    if (rendering.layout.dominators.order.length * labels.size <= MOST_WORK) break;
    if (!shareEndings(graph, rendering, graphs) && !cutBranches(graph, rendering, graphs)) break;
    simplify(graph);
  }
}

/** A passage that labelled jumps lead to, and that has one way on, is copied or called instead. */
function shareEndings(graph: Graph, { farJumps, layout }: Rendering, made: Graph[]): boolean {
  const { dominators, loops } = layout;
  const targets = new Set(farJumps.flatMap(({ to, blockers }) => [to, ...blockers]));
  const limit = totalWeight(dominators.order) / 2;
  const isPassage = (root: Block): boolean =>
    !isBareStop(root) && !loops.has(root) && waysIn(root, dominators).length > 1;
  const touched = new Set<Block>();
  for (const root of dominators.order.filter((block) => targets.has(block)).reverse()) {
    if (!isPassage(root)) continue;
    const region = subtreeOf(root, dominators);
    const weight = totalWeight(region);
    const ways = waysOut(region);
    const sources = waysIn(root, dominators);
    // What is known of a region is stale once a block in it, or one that it leads to, has changed.
    const isStale = [...region].some((block) => touched.has(block));
    if (isStale || ways.length > 1 || weight > limit || !closesOwnLoops(region)) continue;
    // Where everything meets, a call or a copy would only be repeated at each of the jumps.
    if (ways.length === 1 && loops.has(ways[0]) && sources.length > 2 && !targets.has(ways[0]))
      continue;
    const isCopied = weight <= SHORT_COPY && (weight === 1 || sources.length <= 3);
    const outlined = isCopied ? undefined : outline(graph, root, region);
    if (outlined) made.push(outlined.graph);
    if (!outlined && !isCopied) continue;
    copyFor(sources, outlined?.call ?? root, outlined ? [outlined.call] : [...region]);
    for (const block of [...region, ...sources]) touched.add(block);
  }
  return touched.size > 0;
}

/** A large branch with one way on would be cut off later anyway. */
function cutBranches(graph: Graph, { layout: { dominators } }: Rendering, made: Graph[]): boolean {
  const count = made.length;
  const limit = totalWeight(dominators.order) / 2;
  const pending = [...dominators.children(graph.entry)];
  for (const root of pending) {
    const region = subtreeOf(root, dominators);
    const weight = totalWeight(region);
    if (weight < LARGE_BRANCH) continue;
    const isFit = weight <= limit && !root.heads && waysOut(region).length <= 1;
    const outlined = isFit && closesOwnLoops(region) ? outline(graph, root, region) : undefined;
    if (outlined) made.push(outlined.graph);
    else for (const child of dominators.children(root)) pending.push(child);
  }
  return made.length > count;
}
