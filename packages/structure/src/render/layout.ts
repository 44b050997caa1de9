import { append, Dominators, reach } from "@ungoto/base";
import {
  inListingOrder,
  isBareStop,
  totalWeight,
  weightOf,
  type Block,
  type Graph,
} from "../blocks/block.ts";
import { findLoops, type NaturalLoop } from "./natural-loops.ts";
import type { HeadTests } from "../structuring.ts";

export interface LoopLayout extends NaturalLoop {
  /** Where `break` goes. */
  follow?: Block;
  /** A latch that is written in the loop's own `for (...)` or `while (...)`. */
  closer?: Block;
  /** Blocks written after the loop, in order. */
  after: Block[];
}

/** Where each block of a graph will be written. */
export interface Layout {
  dominators: Dominators<Block>;
  loops: Map<Block, LoopLayout>;
  /** The blocks that several paths from this one meet at, which are written after it, in order. */
  merges(block: Block): Block[];
  /** Whether it is written at the one jump that leads to it. */
  isInline(block: Block): boolean;
}

/** A way out of a loop with more statements than this is not written inside the loop. */
const LONG_EXIT = 16;
const MOST_CANDIDATES = 8;

export function dominatorsOf(graph: Graph): Dominators<Block> {
  // Searching the later lines first leaves the earlier ones first in reverse postorder.
  return new Dominators(graph.entry, ({ next }) => {
    if (next.length > 2) return [...new Set(next)].sort((a, b) => inListingOrder(b, a));
    if (next[0] === next[1]) return next.slice(1);
    return next.length < 2 || inListingOrder(next[0], next[1]) >= 0 ? next : next.toReversed();
  });
}

/**
 * Nests blocks as Ramsey's "Beyond Relooper" does, along the dominator tree, and chooses for each
 * loop which of its ways out is the plain `break`.
 */
export function layOut(dominators: Dominators<Block>, headTests: HeadTests): Layout {
  const loops = new Map<Block, LoopLayout>();
  /** Blocks that have a place with some loop, and so are not under their dominator. */
  const moved = new Set<Block>();
  const under = (block: Block): Block[] =>
    dominators.children(block).filter((child) => !moved.has(child) && !isBareStop(child));
  const waysIn = (block: Block): number =>
    dominators.predecessors(block).filter((from) => !dominators.dominates(block, from)).length;

  for (const natural of findLoops(dominators).values()) {
    const { header, members } = natural;
    const counted = countedCloser(natural, headTests);
    const exits = exitsOf(natural);
    const ways = exits.filter((exit) => !isBareStop(exit));
    const place = (follow: Block | undefined, after: Block[]): void => {
      const closer = counted?.closer ?? sharedTest(natural, follow, waysIn);
      for (const block of closer ? [closer, ...after] : after) moved.add(block);
      loops.set(header, { ...natural, follow, closer, after });
    };
    if (ways.length < 2 && (!counted || ways.every((way) => way === counted.follow))) {
      const isOwn = (way: Block): boolean => !moved.has(way) && dominators.dominates(header, way);
      place(counted?.follow ?? ways[0] ?? exits[0], ways.filter(isOwn));
      continue;
    }
    const outside = new Set([...reach([header], under)].filter((block) => !members.has(block)));
    const onward = (starts: Block[]): Set<Block> =>
      reach(
        starts.filter((start) => outside.has(start)),
        ({ next }) => next.filter((block) => outside.has(block)),
      );
    const follow = counted?.follow ?? chooseFollow(natural, outside, onward, dominators);
    let later = onward(follow ? [follow] : []);
    const long = ways.filter(
      (exit) =>
        !later.has(exit) &&
        totalWeight([...onward([exit])].filter((b) => !later.has(b))) > LONG_EXIT,
    );
    if (long.length > 0) later = onward([...later, ...long]);
    const after = [...later].filter((block) => !later.has(dominators.parent(block)));
    after.sort((first, second) => dominators.rank(first) - dominators.rank(second));
    place(follow, after);
  }

  const merges = new Map<Block, Block[]>();
  for (const block of dominators.order.slice(1)) {
    if (moved.has(block) || isBareStop(block) || waysIn(block) < 2) continue;
    append(merges, dominators.parent(block), block);
    moved.add(block);
  }
  return {
    dominators,
    loops,
    merges: (block) => merges.get(block) ?? [],
    isInline: (block) => !moved.has(block),
  };
}

function exitsOf({ members }: NaturalLoop): Block[] {
  const exits = new Set<Block>();
  for (const { next } of members)
    for (const block of next) if (!members.has(block)) exits.add(block);
  return [...exits];
}

/** The NEXT of a loop that can be written as `for`. */
function countedCloser(
  { header, latches, members }: NaturalLoop,
  headTests: HeadTests,
): { closer: Block; follow: Block } | undefined {
  const loop = header.heads;
  const [closer] = latches;
  if (!loop || latches.length > 1 || closer.items.length !== 1) return undefined;
  if (closer.items[0].advances !== loop) return undefined;
  const tester = closer.exit.kind === "goto" ? header.next[0] : closer;
  if (tester.exit.kind !== "branch" || tester.exit.repeats !== loop) return undefined;
  const isFit = tester === closer ? headTests.has(loop) : tester.items.length === 0;
  return isFit && !members.has(tester.next[1]) ? { closer, follow: tester.next[1] } : undefined;
}

/** A test at the foot of the loop that several paths reach, as `continue` reaches a `do`'s. */
function sharedTest(
  { header, latches }: NaturalLoop,
  follow: Block | undefined,
  waysIn: (block: Block) => number,
): Block | undefined {
  const [latch] = latches;
  const isTest = latch.exit.kind === "branch" && latch.items.length === 0 && latch !== header;
  const isFit = latches.length === 1 && isTest && follow && latch.next.includes(follow);
  return isFit && waysIn(latch) > 1 ? latch : undefined;
}

/** The block after the loop that leaves the fewest jumps needing labels, then the least inside. */
function chooseFollow(
  loop: NaturalLoop,
  outside: Set<Block>,
  onward: (starts: Block[]) => Set<Block>,
  dominators: Dominators<Block>,
): Block | undefined {
  const exits = exitsOf(loop);
  const isMeeting = (block: Block): boolean =>
    !outside.has(dominators.parent(block)) || !outside.has(block);
  const beyond = [...outside].flatMap(({ next }) => next).filter(isMeeting);
  const candidates = [...new Set([...exits, ...beyond])].filter((block) => !isBareStop(block));
  if (candidates.length < 2) return candidates[0] ?? exits[0];

  let best: { follow: Block; cost: number } | undefined;
  for (const follow of candidates.slice(0, MOST_CANDIDATES)) {
    const later = onward([follow]);
    const labelled = new Set<Block>();
    let weight = 0;
    const isInside = (block: Block): boolean => {
      if (outside.has(block) && !later.has(block)) return true;
      if (block !== follow && !isBareStop(block)) labelled.add(block);
      return false;
    };
    for (const block of reach(exits.filter(isInside), ({ next }) => next.filter(isInside))) {
      weight += weightOf(block);
    }
    const isTested = [loop.header, ...loop.latches].some(({ next }) => next.includes(follow));
    const cost = labelled.size * LONG_EXIT + weight - (isTested ? 1.5 : 0);
    if (!best || cost < best.cost) best = { follow, cost };
  }
  return best?.follow;
}
