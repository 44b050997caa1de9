import { blocksOf, goto, totalWeight, type Block, type Graph } from "../blocks/block.ts";
import type { Layout } from "../render/layout.ts";
import type { FarJump } from "../render/render.ts";
import { functionCost, repairKey, type Repair } from "./cost.ts";
import { outline, waysOut } from "./outline.ts";
import { closesOwnLoops, subtreeOf, waysIn, withoutWhatFollows } from "./regions.ts";

/** Makes a function of the code round the jump, so that the jump becomes a `return`. */
export function enclosing(jump: FarJump, layout: Layout, farSources: Block[]): Repair[] {
  const { dominators, loops } = layout;
  const { from, to, blockers } = jump;
  const above = (blocks: Block[]): Block => blocks.reduce((a, b) => dominators.common(a, b), from);
  const forks = new Set([
    above(farSources),
    above(waysIn(to, dominators).filter(() => !dominators.dominates(to, from))),
    ...blockers.map((blocker) => above([dominators.parent(blocker)])),
  ]);
  const repairs: Repair[] = [];
  const seen = new Set<string>();
  const offer = (entry: Block, stops: Block[], isWholeLoop: boolean, isAround = false): void => {
    const subtree = subtreeOf(entry, dominators);
    const region = withoutWhatFollows(subtree, entry, stops);
    const repeats = !isWholeLoop && [...region].some(({ next }) => next.includes(entry));
    const ways = waysOut(region).length + Number(repeats);
    const key = `${dominators.rank(entry)} ${region.size} ${isWholeLoop}`;
    if (seen.has(key) || ways > 2 || !(isAround || region.has(from)) || !closesOwnLoops(region))
      return;
    // Half of a loop in a function and half in its caller would read as two loops.
    const latches = isWholeLoop ? (loops.get(entry)?.latches ?? []) : [];
    if ((!isWholeLoop && entry.heads) || latches.some((latch) => !region.has(latch))) return;
    seen.add(key);
    repairs.push({
      key: repairKey(isWholeLoop ? "loop" : "test", dominators, region),
      cost: functionCost(ways, totalWeight(region)),
      apply: (graph, copyOf) => {
        const blocks = new Set([...region].map(copyOf));
        const start = isWholeLoop
          ? withSetUp(graph, copyOf(entry), blocks)
          : atTest(copyOf(entry), blocks);
        const made = outline(graph, start, blocks);
        return made && [made.graph];
      },
    });
  };
  const stopSets = [[to], ...blockers.map((blocker) => [to, blocker]), [to, ...blockers]];
  for (const fork of forks)
    for (const stops of stopSets) offer(fork, stops, loops.has(fork) && !!fork.heads);
  for (const header of jump.loops.slice(0, 3)) {
    const { follow, after, members } = loops.get(header) as NonNullable<
      ReturnType<typeof loops.get>
    >;
    offer(header, [to], true);
    offer(header, waysOut(members), true, true);
    offer(header, follow ? [to, follow, ...after] : [to], true);
  }
  return repairs;
}

/** Starts a region at its first test, leaving the statements before that with the caller. */
function atTest(entry: Block, region: Set<Block>): Block {
  const test: Block = { items: [], exit: entry.exit, next: entry.next, origin: entry.exit.origin };
  entry.exit = goto(entry.exit.origin);
  entry.next = [test];
  region.delete(entry);
  region.add(test);
  return test;
}

/** Takes a FOR's own assignments into the region that its loop starts. */
function withSetUp(graph: Graph, header: Block, region: Set<Block>): Block {
  const sources = [...blocksOf(graph)].filter((b) => !region.has(b) && b.next.includes(header));
  const [source] = sources;
  if (!header.heads || sources.length !== 1 || source.exit.kind !== "goto") return header;
  const kept = source.items.findLastIndex(({ origin }) => origin !== header.origin) + 1;
  const setUp: Block = { ...source, items: source.items.slice(kept), origin: header.origin };
  Object.assign(setUp, { heads: undefined, note: undefined });
  source.items = source.items.slice(0, kept);
  source.next = [setUp];
  region.add(setUp);
  return setUp;
}
