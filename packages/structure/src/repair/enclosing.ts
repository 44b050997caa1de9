import { goto, newBlock, NONE, totalWeight } from "../blocks/block.ts";
import type { Block, FarJump } from "../blocks/graph.ts";
import { closesOwnLoops, subtreeOf, waysOut, withoutWhatFollows } from "../blocks/regions.ts";
import { commonDominator, dominates } from "../blocks/survey.ts";
import { blockersOf } from "../render/routes.ts";
import { functionCost, type Repair } from "./cost.ts";
import { outline } from "./outline.ts";

const MOST_LOOPS = 3;

/** Makes a function of the code round the jump, so that the jump becomes a `return`. */
export function enclosing(jump: FarJump, farSources: Block[]): Repair[] {
  const { from, to } = jump;
  const blockers = blockersOf(jump);
  const forks = new Set([
    commonDominator(from, farSources),
    commonDominator(from, dominates(to, from) ? NONE : to.waysIn),
    ...blockers.map(({ parent }) => commonDominator(from, [parent])),
  ]);
  const repairs: Repair[] = [];
  const offer = (whole: Block[], stops: Block[], isWholeLoop: boolean, isAround = false): void => {
    const region = withoutWhatFollows(whole, stops);
    const kind = isWholeLoop ? "loop" : "test";
    const isLike = ({ kind: other, blocks }: Repair): boolean =>
      other === kind && blocks[0][0] === region[0] && blocks[0].length === region.length;
    if (repairs.some(isLike) || !(isAround || region.includes(from))) return;
    const repair = outlining(kind, region);
    if (repair) repairs.push(repair);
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

/** A function of the region: from the whole loop that it starts with, or from its first test. */
function outlining(kind: "loop" | "test", region: Block[]): Repair | undefined {
  const entry = region[0];
  const latches = entry.latches.filter((latch) => region.includes(latch));
  // Half of a loop in a function and half in its caller would read as two loops.
  if (kind === "loop" && latches.length < entry.latches.length) return undefined;
  const ways = waysOut(region).length + Number(kind === "test" && latches.length > 0);
  if (ways > 2 || !closesOwnLoops(region)) return undefined;
  return {
    kind,
    blocks: [region],
    cost: functionCost(ways, totalWeight(region)),
    isSweeping: false,
    apply: (graph, copyOf) => {
      const blocks = region.map(copyOf);
      const start = kind === "loop" ? withSetUp(blocks, entry.waysIn.map(copyOf)) : atTest(blocks);
      const made = outline(graph, start, blocks);
      return made && [made];
    },
  };
}

/** Starts a region at its first test, leaving the statements before that with the caller. */
function atTest(region: Block[]): Block {
  const entry = region.shift() as Block;
  const test = newBlock(NONE, entry.exit, entry.next);
  entry.exit = goto(entry.exit.origin);
  entry.next = [test];
  region.push(test);
  return test;
}

/** Takes a FOR's own assignments into the region that its loop starts. */
function withSetUp(region: Block[], sources: Block[]): Block {
  const header = region[0];
  const source = sources[0];
  if (!header.heads || sources.length !== 1 || source.exit.kind !== "goto") return header;
  const kept = source.items.findLastIndex(({ origin }) => origin !== header.origin) + 1;
  const setUp = newBlock(source.items.slice(kept), source.exit, source.next, header.origin);
  source.items = source.items.slice(0, kept);
  source.next = [setUp];
  region.push(setUp);
  return setUp;
}
