import { reach, type Dominators } from "@ungoto/base";
import { isBareStop, isReturn, totalWeight, weightOf, type Block } from "../blocks/block.ts";
import type { Layout } from "../render/layout.ts";
import type { FarJump } from "../render/render.ts";
import { COST, functionCost, repairKey, type Repair } from "./cost.ts";
import { outline, waysOut } from "./outline.ts";
import { closesOwnLoops, copyFor, subtreeOf, waysIn, withoutWhatFollows } from "./regions.ts";

const LONGEST_COPY = 8;
const SHORTEST_FUNCTION = 3;
const LONGEST_ENDING = 60;

/** Gives the jumps to a shared passage their own copies of it, or of a call to it. */
export function sharing(root: Block, { dominators, loops }: Layout, only?: Block[]): Repair[] {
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
        key: repairKey("copy", dominators, region, sources),
        cost: copies * weight * COST.copiedStatement,
        apply: (_, copyOf) => copyFor(sources.map(copyOf), copyOf(root), [...region].map(copyOf)),
      });
    }
    const ways = waysOut(region).length;
    if (weight >= SHORTEST_FUNCTION && ways <= 2) {
      repairs.push({
        key: repairKey("call", dominators, region, sources),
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
export function skipping(header: Block, { dominators, loops }: Layout, sources: Block[]): Repair[] {
  const latches = loops.get(header)?.latches ?? [];
  const isShort =
    header.exit.kind === "goto" && !header.heads && header.items.length <= LONGEST_COPY;
  if (!isShort || !sources.some((from) => latches.includes(from))) return [];
  return [
    {
      key: repairKey("skip", dominators, [header]),
      cost: latches.length * header.items.length * COST.copiedStatement,
      isSweeping: true,
      apply: (_, copyOf) => copyFor(latches.map(copyOf), copyOf(header), [copyOf(header)]),
    },
  ];
}

/** Makes functions of the passages that end the program, which then need no way back. */
export function ending({ from, to }: FarJump, { dominators }: Layout): Repair[] {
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
  const key = repairKey("end", dominators, starts);
  return [{ key, cost: COST.function + starts.length * COST.call, apply }];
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
