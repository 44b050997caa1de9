import type { Dominators } from "@ungoto/flow/graph/dominators";
import { reach } from "@ungoto/flow/graph/search";
import { blocksOf, copyBlocks, goto, isBareStop, isReturn, redirect } from "../blocks/block.ts";
import { totalWeight, weightOf, type Block, type Graph } from "../blocks/block.ts";
import type { Layout } from "../render/layout.ts";
import type { FarJump, Rendering } from "../render/render.ts";
import { COST, functionCost } from "./cost.ts";
import { outline, waysOut } from "./outline.ts";
import { funnel } from "./selector.ts";

/** One way of changing a graph that may make a label needless. */
export interface Repair {
  cost: number;
  /** It can give a loop a second entry. */
  canTangle?: boolean;
  /** Works on a copy of the graph, and gives the functions that it made; nothing if it cannot. */
  apply(graph: Graph, copyOf: (original: Block) => Block): Graph[] | undefined;
}

const LONGEST_COPY = 8;
const SHORTEST_FUNCTION = 3;
const LONGEST_ENDING = 60;

/** The repairs worth trying for one labelled jump, cheapest first. */
export function repairsFor(jump: FarJump, rendering: Rendering): Repair[] {
  const { layout, farJumps } = rendering;
  const { to, blockers } = jump;
  const farSources = farJumps.filter((far) => far.to === to).map(({ from }) => from);
  const repairs = [
    ...sharing(to, layout, farSources),
    ...[...new Set([to, ...blockers])].flatMap((block) => sharing(block, layout)),
    ...skipping(to, layout, farSources),
    ...ending(jump, layout),
    ...enclosing(jump, layout, farSources),
    ...selecting(jump, rendering),
  ];
  return repairs.sort((first, second) => first.cost - second.cost);
}

export function subtreeOf(root: Block, dominators: Dominators<Block>): Set<Block> {
  return reach([root], (block) => dominators.children(block).filter((next) => !isBareStop(next)));
}

function waysIn(block: Block, dominators: Dominators<Block>): Block[] {
  return dominators.predecessors(block).filter((from) => !dominators.dominates(block, from));
}

/** Gives the jumps to a shared passage their own copies of it, or of a call to it. */
function sharing(root: Block, { dominators, loops }: Layout, only?: Block[]): Repair[] {
  if (isBareStop(root) || root.items[0]?.advances) return [];
  const all = waysIn(root, dominators);
  const sources = all.filter((from) => only?.includes(from) ?? true);
  if (only && sources.length === all.length) return [];
  const copies = Math.min(sources.length, all.length - 1);
  const whole = subtreeOf(root, dominators);
  const regions = [whole];
  if (whole.size > 1 && !loops.has(root)) regions.push(new Set([root]));
  const passage = firstPassage(root, whole, dominators);
  if (passage) regions.push(passage);

  return regions.flatMap((region) => {
    const repairs: Repair[] = [];
    const weight = totalWeight(region);
    const holdsNext = [...region].some(({ items }) => items[0]?.advances);
    const isWholeLoops = !holdsNext || closesOwnLoops(region);
    if (!isWholeLoops) return repairs;
    if (copies > 0 && weight <= LONGEST_COPY) {
      repairs.push({
        cost: copies * weight * COST.copiedStatement,
        apply: (_, copyOf) => copyFor(sources.map(copyOf), copyOf(root), [...region].map(copyOf)),
      });
    }
    const ways = waysOut(region).length;
    if (weight >= SHORTEST_FUNCTION && ways <= 2) {
      repairs.push({
        cost: functionCost(ways, weight) + copies * (ways > 1 ? COST.testedCall : COST.call),
        apply: (graph, copyOf) => {
          const made = outline(graph, copyOf(root), new Set([...region].map(copyOf)));
          if (made) copyFor(sources.map(copyOf), made.call, [made.call]);
          return made && [made.graph];
        },
      });
    }
    return repairs;
  });
}

/** Lets jumps back to the first few statements of a loop run a copy, and go on from there. */
function skipping(header: Block, { loops }: Layout, sources: Block[]): Repair[] {
  const latches = loops.get(header)?.latches ?? [];
  const isShort =
    header.exit.kind === "goto" && !header.heads && header.items.length <= LONGEST_COPY;
  if (!isShort || !sources.some((from) => latches.includes(from))) return [];
  return [
    {
      cost: latches.length * header.items.length * COST.copiedStatement,
      canTangle: true,
      apply: (_, copyOf) => copyFor(latches.map(copyOf), copyOf(header), [copyOf(header)]),
    },
  ];
}

/** Makes functions of the passages that end the program, which then need no way back. */
function ending({ from, to }: FarJump, { dominators }: Layout): Repair[] {
  let weight = 0;
  const tail = reach([to], (block) =>
    (weight += weightOf(block)) > LONGEST_ENDING ? [] : block.next,
  );
  if (weight > LONGEST_ENDING || tail.has(from) || [...tail].some(isReturn)) return [];
  const starts = [...tail]
    .filter((block) => !isBareStop(block) && (block === to || !tail.has(dominators.parent(block))))
    .sort((first, second) => dominators.rank(second) - dominators.rank(first));
  if (starts.length < 2 || starts.length > 3 || !closesOwnLoops(tail)) return [];
  const regions = starts.map((start) => subtreeOf(start, dominators));
  const apply: Repair["apply"] = (graph, copyOf) => {
    const made = starts.map((start, at) =>
      outline(graph, copyOf(start), new Set([...regions[at]].map(copyOf))),
    );
    return made.every((each) => each !== undefined) ? made.map((each) => each.graph) : undefined;
  };
  return [{ cost: COST.function + starts.length * COST.call, apply }];
}

/** The blocks from `root` up to the first that all its paths meet at. */
function firstPassage(
  root: Block,
  whole: Set<Block>,
  dominators: Dominators<Block>,
): Set<Block> | undefined {
  const meeting = dominators.children(root).findLast((child) => whole.has(child));
  if (!meeting) return undefined;
  const region = withoutWhatFollows(whole, root, [meeting]);
  return region.size > 1 && region.size < whole.size ? region : undefined;
}

export function closesOwnLoops(region: Set<Block>): boolean {
  const heads = new Set([...region].map((block) => block.heads));
  return [...region].every(({ items }) => !items[0]?.advances || heads.has(items[0].advances));
}

function copyFor(sources: Block[], root: Block, region: Block[]): Graph[] {
  for (const source of sources) redirect(source, root, copyBlocks(region)(root));
  return [];
}

function withoutWhatFollows(region: Set<Block>, entry: Block, stops: Block[]): Set<Block> {
  const isInside = (block: Block): boolean => region.has(block) && block !== entry;
  const later = reach(stops.filter(isInside), ({ next }) => next.filter(isInside));
  return new Set([...region].filter((block) => !later.has(block)));
}

/** Makes a function of the code round the jump, so that the jump becomes a `return`. */
function enclosing(jump: FarJump, layout: Layout, farSources: Block[]): Repair[] {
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
    if (!isWholeLoop && entry.heads) return;
    seen.add(key);
    repairs.push({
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

/** Lets a variable say which of several passages, written one after another, is to run. */
function selecting({ to, loops }: FarJump, { layout, farJumps }: Rendering): Repair[] {
  const { dominators } = layout;
  const fork = dominators.parent(to);
  const loop = loops
    .map((header) => layout.loops.get(header))
    .find((each) => each?.members.has(to));
  const isPeer = (block: Block): boolean =>
    block !== fork &&
    !isBareStop(block) &&
    !block.items[0]?.advances &&
    dominators.dominates(fork, block) &&
    (loop?.members.has(block) ?? true);
  const involved = farJumps.filter(
    (far) => isPeer(far.to) && !dominators.dominates(far.to, far.from),
  );
  const peers = [...new Set(involved.flatMap((far) => [far.to, ...far.blockers]))].filter(isPeer);
  const siblings = layout.merges(fork).filter(isPeer);
  const groups = [peers, siblings].flatMap((group) => {
    const ranked = group.toSorted((a, b) => dominators.rank(a) - dominators.rank(b));
    return [ranked, ranked.slice(1)].filter((each) => each.length > 1 && each.includes(to));
  });
  return groups.map((targets) => {
    const isOutside = (from: Block): boolean =>
      targets.every((target) => !dominators.dominates(target, from));
    const sources = new Set(targets.flatMap((each) => waysIn(each, dominators)).filter(isOutside));
    const stores = [...sources].flatMap(({ next }) => next.filter((b) => targets.includes(b)));
    return {
      cost: COST.controlVariable + stores.length * COST.store,
      canTangle: true,
      apply: (_, copyOf) => {
        funnel([...sources].map(copyOf), targets.map(copyOf));
        return [];
      },
    };
  });
}
