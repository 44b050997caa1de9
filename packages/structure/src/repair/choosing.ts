import { isBareStop, isNext } from "../blocks/block.ts";
import type { Block, FarJump } from "../blocks/graph.ts";
import { subtreeOf } from "../blocks/regions.ts";
import { cutOf } from "../functions/cut.ts";
import { deedsOf, onlyDecides } from "../functions/deeds.ts";
import { regionOf } from "../functions/region.ts";
import type { Structuring } from "../structuring.ts";
import { COST, cutting, type Repair } from "./cost.ts";

/** A block that stores more than this is doing, not deciding. */
const MOST_STORES = 2;
const FEWEST_TESTS = 4;
const MOST_WAYS = 7;

function decides(block: Block): boolean {
  const { items, exit, latches, heads } = block;
  const isPlain = !heads && latches.length === 0 && !isNext(block) && !isBareStop(block);
  if (!isPlain || exit.kind === "attempt" || items.length > MOST_STORES) return false;
  return onlyDecides(deedsOf({ blocks: [block] }));
}

/** Makes a function of a thicket of tests that picks one of several passages, and answers with a word. */
export function choosing({ to }: FarJump, structuring: Structuring): Repair[] {
  const fork = to.parent;
  if (fork.next.length < 2 || fork.exit.kind === "attempt") return [];
  const below = subtreeOf(fork).sort((first, second) => first.rank - second.rank);
  // Where many paths meet, a passage may well begin, even with a test.
  return [2, Infinity].flatMap((mostWaysIn) => {
    const inside = new Set([fork]);
    for (const block of below) {
      const { waysIn } = block;
      const isReached = waysIn.length <= mostWaysIn && waysIn.every((from) => inside.has(from));
      if (isReached && block !== to && decides(block)) inside.add(block);
    }
    // What stores and then goes round again is a passage of its own.
    for (const block of below.toReversed()) {
      const [next] = block.next;
      if (block.next.length === 1 && !inside.has(next) && next.rank <= block.rank)
        inside.delete(block);
    }
    const region = regionOf([...inside], fork.items.length);
    const tests = region.blocks.reduce((sum, { exit }) => sum + exit.steps.length, 0);
    const isFit =
      region.ways.length > 2 &&
      region.ways.length <= MOST_WAYS &&
      tests >= FEWEST_TESTS &&
      inside.has(fork);
    const cut = isFit && cutOf(region, structuring, "choice");
    return cut ? cutting([cut], COST.choice + region.ways.length * COST.word) : [];
  });
}
