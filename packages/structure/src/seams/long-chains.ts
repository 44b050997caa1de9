import { cyclesIn, predecessorsIn, reach } from "@ungoto/base";
import { blocksOf, isBareStop, successors, type Block } from "../blocks/block.ts";
import { simplify } from "../blocks/simplify.ts";
import { dominatorsOf } from "../render/layout.ts";
import { outline } from "../repair/outline.ts";
import { closesOwnLoops } from "../repair/regions.ts";
import { isReducible } from "../repair/single-entry-loops.ts";
import type { Structuring } from "../structuring.ts";

/** Nesting, ours and Prettier's, recurses once for each block in a chain of dominators. */
const LONGEST_CHAIN = 150;

/** So many loops with several entries, one after another, are too many to mend in one function. */
const MOST_TANGLES = 30;
/** Each repair of a tangle looks at every block. */
const VAST_FUNCTION = 2000;

/** Cuts a long row of tangles into short ones. */
export function cutBetweenTangles(structuring: Structuring): void {
  const { graph } = structuring;
  const blocks = blocksOf(graph);
  if (blocks.size <= 2 * MOST_TANGLES || isReducible(dominatorsOf(graph))) return;
  const cycles = cyclesIn(blocks, successors);
  const predecessors = predecessorsIn(blocks, successors);
  const isTangle = (cycle: Set<Block>): boolean =>
    [...cycle].filter((block) => predecessors(block).some((from) => !cycle.has(from))).length > 1;
  if (blocks.size < VAST_FUNCTION && cycles.filter(isTangle).length <= MOST_TANGLES) return;
  const looping = new Set(cycles.flatMap((cycle) => [...cycle]));
  cutChains(structuring, 2 * MOST_TANGLES, looping);
}

/** Cuts a huge function into pieces that later passes can take. */
export function cutLongChains(structuring: Structuring): void {
  cutChains(structuring, LONGEST_CHAIN, new Set());
}

function cutChains({ graph, graphs }: Structuring, longest: number, neverAt: Set<Block>): void {
  const dominators = dominatorsOf(graph);
  const heights = new Map<Block, number>();
  const count = graphs.length;
  for (const block of dominators.order.slice(1).reverse()) {
    let height = (heights.get(block) ?? 0) + 1;
    if (height >= longest && !block.heads && !neverAt.has(block)) {
      const isInside = (next: Block): boolean =>
        !isBareStop(next) && dominators.dominates(block, next);
      const region = reach([block], ({ next }) => next.filter(isInside));
      // A cut between a FOR and its NEXT is put off for as long as it can be.
      const isFit = height >= 3 * longest || closesOwnLoops(region);
      const piece = isFit && outline(graph, block, region);
      if (piece) {
        graphs.push(piece.graph);
        height = 1;
      }
    }
    const parent = dominators.parent(block);
    heights.set(parent, Math.max(heights.get(parent) ?? 0, height));
  }
  if (graphs.length > count) simplify(graph);
}
