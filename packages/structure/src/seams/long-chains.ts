import { reach } from "@ungoto/flow/graph/search";
import { isBareStop, type Block, type Graph } from "../blocks/block.ts";
import { simplify } from "../blocks/simplify.ts";
import { dominatorsOf } from "../render/layout.ts";
import { outline } from "../repair/outline.ts";
import { closesOwnLoops } from "../repair/regions.ts";

/** Nesting, ours and Prettier's, recurses once for each block in a chain of dominators. */
const LONGEST_CHAIN = 150;

/** Cuts a huge function into pieces that later passes can take, in place; gives the pieces. */
export function cutLongChains(graph: Graph): Graph[] {
  const dominators = dominatorsOf(graph);
  const heights = new Map<Block, number>();
  const pieces: Graph[] = [];
  for (const block of dominators.order.slice(1).reverse()) {
    let height = (heights.get(block) ?? 0) + 1;
    if (height >= LONGEST_CHAIN && !block.heads) {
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
