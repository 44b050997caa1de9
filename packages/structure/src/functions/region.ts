import type { Step } from "@ungoto/lower/ir";
import { isBareStop, isReturn, totalWeight } from "../blocks/block.ts";
import type { Block, Item } from "../blocks/graph.ts";
import { membersOf, newMark, spread, waysOut } from "../blocks/regions.ts";
import { dominates } from "../blocks/survey.ts";

/** A way to the program's end of at most this many statements goes with the region that it leaves. */
const SHORT_WAY_OUT = 12;

/** Code that could be a function. It is entered at its first block. */
export interface Region {
  blocks: readonly Block[];
  /** If given, it starts at this item of its first block, and a jump back to that block leaves it. */
  from?: number;
  /** The blocks that control can go on to. An end or an error stays inside. */
  ways: Block[];
  /** About how many statements it holds. */
  weight: number;
}

export function regionOf(blocks: readonly Block[], from?: number): Region {
  const ways = waysOut(blocks);
  const [entry] = blocks;
  if (from !== undefined && blocks.some(({ next }) => next.includes(entry))) ways.push(entry);
  return { blocks, from, ways, weight: totalWeight(blocks) - (from ?? 0) };
}

/** A loop, with the assignments of its FOR. */
export function loopRegion(blocks: readonly Block[]): Region {
  const [{ heads, waysIn, origin }] = blocks;
  const [setUp] = waysIn;
  if (!heads || waysIn.length !== 1 || setUp.exit.kind !== "goto") return regionOf(blocks);
  const from = setUp.items.findLastIndex((item) => item.origin !== origin) + 1;
  return regionOf([setUp, ...blocks], from);
}

export function itemsIn({ blocks, from }: Pick<Region, "blocks" | "from">): Item[] {
  const items = blocks.flatMap(({ items, exit }) =>
    exit.kind === "attempt" ? items.concat(exit.items) : items,
  );
  return from ? items.slice(from) : items;
}

export function stepsIn(region: Region): Set<Step> {
  const steps = new Set<Step>();
  for (const { step } of itemsIn(region)) if (step) steps.add(step);
  for (const { exit } of region.blocks) for (const step of exit.steps) steps.add(step);
  return steps;
}

/** The blocks from one to the program's end, if they are few and nothing else leads into them. */
function shortWayOut(first: Block): Block[] | undefined {
  const tail = spread([first], () => true, newMark(), SHORT_WAY_OUT);
  const isOwn = (block: Block): boolean =>
    isBareStop(block) ? !isReturn(block) : dominates(first, block);
  return tail.every(isOwn) && totalWeight(tail) <= SHORT_WAY_OUT ? tail : undefined;
}

/**
 * The regions that start at a block and have one way on at most, smallest first. Each holds the one
 * before it, and whole loops only. With those of the blocks inside, they make a tree.
 */
export function* regionsFrom(entry: Block, mostWeight: number): Iterable<Region> {
  const inside = new Set<Block>();
  const frontier = new Set([entry]);
  let weight = 0;
  const add = (blocks: readonly Block[]): void => {
    const fresh = blocks.filter((block) => !inside.has(block) && !isBareStop(block));
    for (const block of fresh) {
      inside.add(block);
      frontier.delete(block);
    }
    for (const to of fresh.flatMap(({ next }) => next)) {
      if (!inside.has(to) && (!isBareStop(to) || isReturn(to))) frontier.add(to);
    }
    weight += totalWeight(fresh);
  };
  for (;;) {
    const [first, ...others] = [...frontier]
      .filter((block) => dominates(entry, block) && !isBareStop(block))
      .sort((one, other) => one.rank - other.rank);
    if (!first) return;
    const wayOut = others.map((one) => one.waysIn.length === 1 && shortWayOut(one)).find(Boolean);
    add(wayOut || (first.latches.length > 0 ? membersOf(first) : [first]));
    if (weight > mostWeight) return;
    const [way] = frontier;
    // A FOR's assignments stay with its loop.
    if (frontier.size <= 1 && !(way?.heads && dominates(entry, way))) {
      yield { blocks: [...inside], ways: [...frontier], weight };
    }
  }
}
