import { isBareStop, OUTERMOST, plus, totalWeight } from "../blocks/block.ts";
import type { Block } from "../blocks/graph.ts";
import { exitsOf, markAll, membersOf, newMark, spread, subtreeOf } from "../blocks/regions.ts";
import { dominates } from "../blocks/survey.ts";
import type { HeadTests } from "../structuring.ts";

/** A way out of a loop with more statements than this is not written inside the loop. */
const LONG_EXIT = 16;
const MOST_CANDIDATES = 8;

/** The blocks that a loop's header dominates but that are not in the loop, all with one mark. */
interface Outside {
  blocks: Block[];
  mark: number;
  holds(block: Block): boolean;
}

/**
 * Nests surveyed blocks as Ramsey's "Beyond Relooper" does, along the dominator tree, and chooses
 * for each loop which of its ways out is the plain `break`. Each loop must have one entry.
 */
export function layOut(order: Block[], headTests: HeadTests): void {
  order.forEach((block) => block.latches.length > 0 && layOutLoop(block, headTests));
  order.forEach((block) => {
    if (block.waysIn.length < 2 || block.isPlaced || isBareStop(block)) return;
    block.parent.merges = plus(block.parent.merges, block);
    block.isPlaced = true;
  });
}

function layOutLoop(header: Block, headTests: HeadTests): void {
  const members = membersOf(header);
  const exits = exitsOf(members);
  const ways = exits.filter((exit) => !isBareStop(exit));
  let follow = countedFollow(header, exits, headTests);
  const counted = follow && header.latches[0];
  let after: Block[];
  if (ways.length === 0 || (ways.length === 1 && (!follow || ways[0] === follow))) {
    follow ??= ways.at(0) ?? exits.at(0);
    after = ways.filter((way) => !way.isPlaced && dominates(header, way));
  } else {
    const outside = outsideOf(header, members);
    follow ??= chooseFollow(members, ways, outside);
    after = writtenAfter(follow, ways, outside);
  }
  const closer = counted ?? sharedTest(header, follow);
  if (closer) closer.isPlaced = true;
  for (const block of after) block.isPlaced = true;
  const isBroken = closer !== undefined;
  const context = OUTERMOST;
  header.loop = { header, members, follow, closer, after, context, isBroken, label: undefined };
}

/** If the loop can be written as `for`, with its one latch as the NEXT: where its test leaves it for. */
function countedFollow(header: Block, exits: Block[], headTests: HeadTests): Block | undefined {
  const { heads: loop, latches } = header;
  const closer = latches[0];
  if (!loop || latches.length > 1 || closer.items.length !== 1) return undefined;
  if (closer.items[0].advances !== loop) return undefined;
  const tester = closer.exit.kind === "goto" ? header.next[0] : closer;
  if (tester.exit.kind !== "branch" || tester.exit.repeats !== loop) return undefined;
  const isFit = tester === closer ? headTests.has(loop) : tester.items.length === 0;
  return isFit && exits.includes(tester.next[1]) ? tester.next[1] : undefined;
}

/** A test at the foot of the loop that several paths reach, as `continue` reaches a `do`'s. */
function sharedTest(header: Block, follow: Block | undefined): Block | undefined {
  const latch = header.latches[0];
  const isTest = latch.exit.kind === "branch" && latch.items.length === 0 && latch !== header;
  const isFit = header.latches.length === 1 && isTest && follow && latch.next.includes(follow);
  return isFit && latch.waysIn.length > 1 ? latch : undefined;
}

/** What an outer loop has placed already is left out. */
function outsideOf(header: Block, members: Block[]): Outside {
  const member = markAll(members);
  const under = subtreeOf(header, (block) => block.isPlaced || isBareStop(block));
  const blocks = under.filter(({ mark }) => mark !== member);
  const mark = markAll(blocks);
  return { blocks, mark, holds: (block) => block.mark === mark };
}

/** The block after the loop that leaves the fewest jumps needing labels, then the least inside. */
function chooseFollow(members: Block[], ways: Block[], outside: Outside): Block {
  const { blocks, mark, holds } = outside;
  const candidates = ways.slice(0, MOST_CANDIDATES);
  for (let at = 0; at < blocks.length && candidates.length < MOST_CANDIDATES; at++) {
    for (const to of blocks[at].next) {
      const isMeeting = !holds(to.parent) || !holds(to);
      if (isMeeting && !isBareStop(to) && !candidates.includes(to)) candidates.push(to);
    }
  }

  const header = members[0];
  let best = candidates[0];
  let least = Infinity;
  for (const follow of candidates.slice(0, MOST_CANDIDATES)) {
    const later = spread([follow], holds);
    const inside = spread(ways, holds);
    const left = inside.length > 0 ? exitsOf(members.concat(inside)) : ways;
    const labelled = left.filter((to) => to !== follow && !isBareStop(to));
    let cost = totalWeight(inside) + labelled.length * LONG_EXIT;
    markAll(later, mark);
    markAll(inside, mark);
    const leadsThere = ({ next }: Block): boolean => next.includes(follow);
    if (leadsThere(header) || header.latches.some(leadsThere)) cost -= 1.5;
    if (cost < least) best = follow;
    least = Math.min(least, cost);
  }
  return best;
}

/** The follow and the long ways out come after the loop, with all that they lead to. */
function writtenAfter(follow: Block, ways: Block[], { mark, holds }: Outside): Block[] {
  const isLong = (way: Block): boolean => {
    const start = spread([way], holds, newMark(), LONG_EXIT);
    markAll(start, mark);
    return totalWeight(start) > LONG_EXIT;
  };
  const later = newMark();
  return spread([follow], holds, later)
    .concat(spread(ways.filter(isLong), holds, later))
    .filter(({ parent }) => parent.mark !== later)
    .sort((first, second) => first.rank - second.rank);
}
