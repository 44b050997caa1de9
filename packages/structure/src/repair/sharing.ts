import { isBareStop, isNext, isReturn, totalWeight } from "../blocks/block.ts";
import type { Block, FarJump } from "../blocks/graph.ts";
import {
  closesOwnLoops,
  copyFor,
  newMark,
  spread,
  subtreeOf,
  waysOut,
  withoutWhatFollows,
} from "../blocks/regions.ts";
import { COST, functionCost, type Repair } from "./cost.ts";
import { outline } from "./outline.ts";

const LONGEST_COPY = 8;
const SHORTEST_FUNCTION = 3;
const LONGEST_ENDING = 60;

/** Gives the jumps to a shared passage their own copies of it, or of a call to it. */
export function sharing(root: Block, only?: Block[]): Repair[] {
  if (isBareStop(root) || isNext(root)) return [];
  const { waysIn } = root;
  const sources = only ? waysIn.filter((from) => only.includes(from)) : waysIn;
  if (only && sources.length === waysIn.length) return [];
  const copies = Math.min(sources.length, waysIn.length - 1);
  const whole = subtreeOf(root);
  const regions = [whole];
  if (whole.length > 1 && !root.loop) regions.push([root]);
  // The blocks up to the first that all its paths meet at.
  const meeting = root.children.findLast((child) => !isBareStop(child));
  const first = meeting ? withoutWhatFollows(whole, [meeting]) : [];
  if (first.length > 1) regions.push(first);

  const repairs: Repair[] = [];
  for (const region of regions.filter(closesOwnLoops)) {
    const weight = totalWeight(region);
    if (copies > 0 && weight <= LONGEST_COPY) {
      repairs.push(copying("copy", sources, region, copies * weight));
    }
    const ways = weight >= SHORTEST_FUNCTION ? waysOut(region).length : Infinity;
    if (ways > 2) continue;
    repairs.push({
      kind: "call",
      blocks: [region, sources],
      cost: functionCost(ways, weight) + copies * (ways > 1 ? COST.testedCall : COST.call),
      isSweeping: false,
      apply: (graph, copyOf) => {
        const made = outline(graph, copyOf(root), region.map(copyOf));
        if (made) copyFor(sources.map(copyOf), [copyOf(root)]);
        return made && [made];
      },
    });
  }
  return repairs;
}

/** Lets jumps back to the first few statements of a loop run a copy, and go on from there. */
export function skipping(header: Block, sources: Block[]): Repair[] {
  const { latches, items } = header;
  const isShort = header.exit.kind === "goto" && !header.heads && items.length <= LONGEST_COPY;
  if (!isShort || !sources.some((from) => latches.includes(from))) return [];
  return [copying("skip", latches, [header], latches.length * items.length)];
}

function copying(
  kind: "copy" | "skip",
  sources: readonly Block[],
  region: Block[],
  statements: number,
): Repair {
  return {
    kind,
    blocks: [region, sources],
    cost: statements * COST.copiedStatement,
    isSweeping: kind === "skip",
    apply: (_, copyOf) => {
      copyFor(sources.map(copyOf), region.map(copyOf));
      return [];
    },
  };
}

/** Makes functions of the passages that end the program, which then need no way back. */
export function ending({ from, to }: FarJump): Repair[] {
  const inTail = newMark();
  const tail = spread([to], () => true, inTail, LONGEST_ENDING);
  if (from.mark === inTail || totalWeight(tail) > LONGEST_ENDING || tail.some(isReturn)) return [];
  const starts = tail
    .filter((block) => !isBareStop(block) && (block === to || block.parent.mark !== inTail))
    .sort((first, second) => second.rank - first.rank);
  if (starts.length < 2 || starts.length > 3 || !closesOwnLoops(tail)) return [];
  const apply: Repair["apply"] = (graph, copyOf) => {
    const made = starts.map((start) => outline(graph, copyOf(start), subtreeOf(start).map(copyOf)));
    return made.every((each) => each !== undefined) ? made : undefined;
  };
  const cost = COST.function + starts.length * COST.call;
  return [{ kind: "end", blocks: [starts], cost, isSweeping: false, apply }];
}
