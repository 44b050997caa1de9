import { cyclesIn, reach } from "@ungoto/flow/graph/search";
import { blocksOf, isBareStop, successors, type Block, type Graph } from "../blocks/block.ts";
import { simplify } from "../blocks/simplify.ts";
import { dominatorsOf } from "../render/layout.ts";
import { outline } from "../repair/outline.ts";
import { closesOwnLoops } from "../repair/regions.ts";

/** Nesting, ours and Prettier's, recurses once for each block in a chain of dominators. */
const LONGEST_CHAIN = 150;

/** No listing that fitted a machine has a function of this many blocks. */
const VAST_FUNCTION = 2000;

/** Cuts a vast function as `cutLongChains` does, but only where no loop is cut through. */
export function cutBetweenLoops(graph: Graph): Graph[] {
  const blocks = blocksOf(graph);
  if (blocks.size < VAST_FUNCTION) return [];
  const looping = new Set(cyclesIn(blocks, successors).flatMap((cycle) => [...cycle]));
  return cutLongChains(graph, (block) => !looping.has(block));
}

/** Cuts a huge function into pieces that later passes can take, in place; gives the pieces. */
export function cutLongChains(graph: Graph, mayStart?: (block: Block) => boolean): Graph[] {
  const dominators = dominatorsOf(graph);
  const heights = new Map<Block, number>();
  const pieces: Graph[] = [];
  for (const block of dominators.order.slice(1).reverse()) {
    let height = (heights.get(block) ?? 0) + 1;
    if (height >= LONGEST_CHAIN && !block.heads && mayStart?.(block) !== false) {
      const isInside = (next: Block): boolean =>
        !isBareStop(next) && dominators.dominates(block, next);
      const region = reach([block], ({ next }) => next.filter(isInside));
      // A cut between a FOR and its NEXT is put off for as long as it can be.
      const isFit = height >= 3 * LONGEST_CHAIN || closesOwnLoops(region);
      const piece = isFit && outline(graph, block, region);
      if (piece) {
        pieces.push(piece.graph);
        height = 1;
      }
    }
    const parent = dominators.parent(block);
    heights.set(parent, Math.max(heights.get(parent) ?? 0, height));
  }
  if (pieces.length > 0) simplify(graph);
  return pieces;
}
