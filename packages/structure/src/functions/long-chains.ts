import { cyclesIn } from "@ungoto/base";
import { isBareStop, successors } from "../blocks/block.ts";
import type { Block } from "../blocks/graph.ts";
import { closesOwnLoops, spread } from "../blocks/regions.ts";
import { simplify } from "../blocks/simplify.ts";
import { allowForTangles, dominates, surveyOf } from "../blocks/survey.ts";
import { outline } from "./outline.ts";
import type { Structuring } from "../structuring.ts";

/** Nesting, ours and Prettier's, recurses once for each block in a chain of dominators. */
const LONGEST_CHAIN = 250;
/** Each level indents all that is in it, so the text of a nest grows with its square. */
const DEEPEST_NEST = 24;

/** So many loops with several entries, one after another, are too many to mend in one function. */
const MOST_TANGLES = 30;
/** Each repair of a tangle looks at every block. */
const VAST_FUNCTION = 2000;

/** Cuts a long row of tangles into short ones. */
export function cutBetweenTangles(structuring: Structuring): void {
  const { graph } = structuring;
  const { order, isReducible } = surveyOf(graph);
  if (order.length <= 2 * MOST_TANGLES || isReducible) return;
  const cycles = cyclesIn(order, successors);
  const isTangle = (cycle: Set<Block>): boolean =>
    [...cycle].filter(({ waysIn }) => waysIn.some((from) => !cycle.has(from))).length > 1;
  if (order.length < VAST_FUNCTION && cycles.filter(isTangle).length <= MOST_TANGLES) return;
  const looping = new Set(cycles.flatMap((cycle) => [...cycle]));
  allowForTangles(graph);
  cutChains(structuring, 2 * MOST_TANGLES, looping);
}

/** Cuts a huge function into pieces that later passes can take. */
export function cutLongChains(structuring: Structuring): void {
  cutChains(structuring, LONGEST_CHAIN);
}

function isMeeting({ waysIn }: Block): boolean {
  return waysIn.length > 1;
}

function cutChains({ graph, graphs }: Structuring, longest: number, neverAt?: Set<Block>): void {
  const { order } = surveyOf(graph);
  if (order.length <= longest) return;
  const heights = new Int32Array(order.length);
  const rejoins = new Set(order.filter(isMeeting).map(({ parent }) => parent));
  const nests = new Int32Array(order.length);
  const count = graphs.length;
  for (let rank = order.length - 1; rank > 0; rank--) {
    const block = order[rank];
    let height = heights[rank] + 1;
    let nest = nests[rank];
    const isDeep = nest >= DEEPEST_NEST && nest <= 2 * DEEPEST_NEST;
    if ((height >= longest || isDeep) && !block.heads && !neverAt?.has(block)) {
      const region = spread([block], (next) => !isBareStop(next) && dominates(block, next));
      // A cut between a FOR and its NEXT is put off for as long as it can be.
      const isFit = height >= 3 * longest || closesOwnLoops(region);
      const piece = isFit && outline(graph, { blocks: region }, "piece");
      if (piece) {
        graphs.push(piece);
        [height, nest] = [1, 0];
      }
    }
    const { parent } = block;
    if (!isMeeting(block) && rejoins.has(parent)) nest++;
    heights[parent.rank] = Math.max(heights[parent.rank], height);
    nests[parent.rank] = Math.max(nests[parent.rank], nest);
  }
  if (graphs.length > count) simplify(graph);
}
