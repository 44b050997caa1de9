import { isBareStop, isReturn, totalWeight } from "../blocks/block.ts";
import type { Block } from "../blocks/graph.ts";
import { newMark, spread, subtreeOf } from "../blocks/regions.ts";
import type { Structuring } from "../structuring.ts";
import { cutOf, type Cut } from "./cut.ts";
import { regionOf } from "./region.ts";

/** Sizes are in statements. More than this is the rest of the program, and no ending. */
const LONGEST_ENDING = 60;
const SHORT_COPY = 2;
const MOST_ENDINGS = 4;

/**
 * The functions that make an ending of what starts at `first`: its own, and one for each later part
 * that other code also runs into. The last comes first. Nothing, if it can come back to `source`.
 */
export function endingsAt(
  first: Block,
  source: Block,
  structuring: Structuring,
): Cut[] | undefined {
  const inTail = newMark();
  const tail = spread([first], () => true, inTail, LONGEST_ENDING);
  if (source.mark === inTail || totalWeight(tail) > LONGEST_ENDING) return undefined;
  const starts = tail.filter(
    (block) => !isBareStop(block) && (block === first || block.parent.mark !== inTail),
  );
  // A jump back to before its start would make the ending call itself.
  if (tail.some((block) => isReturn(block) || (block.rank < first.rank && !isBareStop(block)))) {
    return undefined;
  }
  const isCopied = (start: Block): boolean =>
    start !== first && start.next.every(isBareStop) && totalWeight([start]) <= SHORT_COPY;
  const copied = starts.filter(isCopied);
  const cuts = starts
    .filter((start) => !isCopied(start))
    .sort((one, other) => other.rank - one.rank)
    .map((start) => cutOf(regionOf(subtreeOf(start).concat(copied)), structuring, "ending"));
  return cuts.length <= MOST_ENDINGS && cuts.every((cut) => cut !== undefined) ? cuts : undefined;
}
