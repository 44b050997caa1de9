import { NONE } from "../blocks/block.ts";
import type { Block, FarJump } from "../blocks/graph.ts";
import { subtreeOf, waysOut, withoutWhatFollows } from "../blocks/regions.ts";
import { commonDominator, dominates } from "../blocks/survey.ts";
import { cutOf } from "../functions/cut.ts";
import { loopRegion, regionOf, type Region } from "../functions/region.ts";
import { blockersOf } from "../render/routes.ts";
import type { Structuring } from "../structuring.ts";
import { COST, cutting, type Repair } from "./cost.ts";

const MOST_LOOPS = 3;

/** Makes a function of the code round the jump, so that the jump becomes a `return`. */
export function enclosing(jump: FarJump, farSources: Block[], structuring: Structuring): Repair[] {
  const { from, to } = jump;
  const blockers = blockersOf(jump);
  const forks = new Set([
    commonDominator(from, farSources),
    commonDominator(from, dominates(to, from) ? NONE : to.waysIn),
    ...blockers.map(({ parent }) => commonDominator(from, [parent])),
  ]);
  const repairs: Repair[] = [];
  const offered = new Set<string>();
  const offer = (whole: Block[], stops: Block[], isWholeLoop: boolean, isAround = false): void => {
    const blocks = withoutWhatFollows(whole, stops);
    const key = `${isWholeLoop} ${blocks[0].rank} ${blocks.length}`;
    if (!(isAround || blocks.includes(from)) || offered.size === offered.add(key).size) return;
    const region = isWholeLoop ? wholeLoop(blocks) : fromTest(blocks);
    // Of choices, only a search is offered here: a loop that answers yes or no.
    if (!region || region.ways.length > (isWholeLoop ? 2 : 1)) return;
    const cut = cutOf(region, structuring);
    const cost = cut?.purpose === "choice" ? COST.sharedFunction : COST.function;
    // A whole loop is a subject. Of other code, the less the better.
    if (cut)
      repairs.push(
        cutting([cut], cost + (isWholeLoop ? region.weight / 50 : 1 + region.weight / 25)),
      );
  };
  const stopSets = [[to], ...blockers.map((blocker) => [to, blocker])];
  if (blockers.length > 1) stopSets.push([to, ...blockers]);
  for (const fork of forks) {
    if (fork.heads && !fork.loop) continue;
    const whole = subtreeOf(fork);
    for (const stops of stopSets) offer(whole, stops, fork.heads !== undefined);
  }
  let { loop } = jump.context;
  for (let count = 0; loop && count < MOST_LOOPS; count++, loop = loop.context.loop) {
    const whole = subtreeOf(loop.header);
    offer(whole, [to], true);
    offer(whole, waysOut(loop.members), true, true);
    if (loop.follow) offer(whole, [to, loop.follow, ...loop.after], true);
  }
  return repairs;
}

function wholeLoop(blocks: Block[]): Region | undefined {
  // Half of a loop in a function and half in its caller would read as two loops.
  return blocks[0].latches.every((latch) => blocks.includes(latch))
    ? loopRegion(blocks)
    : undefined;
}

/** From the block's test on. The statements just before it go too, if they are on its line or ask. */
function fromTest(blocks: Block[]): Region {
  const [{ items, exit }] = blocks;
  const from = items.findLastIndex(({ origin }) => origin.line !== exit.origin.line) + 1;
  if (items[from - 1]?.action.kind !== "input") return regionOf(blocks, from);
  const prompt = items[from - 2]?.action;
  return regionOf(blocks, from - (prompt?.kind === "print" && !prompt.newline ? 2 : 1));
}
