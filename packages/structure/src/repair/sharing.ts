import { isBareStop, isNext, split, totalWeight } from "../blocks/block.ts";
import type { Block, FarJump } from "../blocks/graph.ts";
import { closesOwnLoops, copyFor, subtreeOf, withoutWhatFollows } from "../blocks/regions.ts";
import { cutOf } from "../functions/cut.ts";
import { deedsOf } from "../functions/deeds.ts";
import { endingsAt } from "../functions/endings.ts";
import { outline } from "../functions/outline.ts";
import { regionOf, regionsFrom } from "../functions/region.ts";
import type { Structuring } from "../structuring.ts";
import { COST, cutting, type Repair } from "./cost.ts";

const LONGEST_COPY = 7;
/** A copy of a message counts for this much more, as whoever changes one must find the other. */
const TEXT = 0.5;
/** And a copy of a call for this much less. */
const CALL = 0.6;
const SHORTEST_FUNCTION = 3;
/** Where a shared passage ends in a test or two, they may be copied beside its call. */
const LONGEST_REST = 3;

/** Gives the jumps to a shared passage their own copies of it, or of a call to it. */
export function sharing(root: Block, structuring: Structuring, only?: Block[]): Repair[] {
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
      const { texts, calls } = deedsOf({ blocks: region });
      repairs.push(
        copying("copy", sources, region, copies * (weight + texts * TEXT - calls * CALL)),
      );
    }
    const part = weight >= SHORTEST_FUNCTION ? regionOf(region) : undefined;
    // An ending is offered by `ending`.
    const cut = part && part.ways.length === 1 && cutOf(part, structuring);
    if (cut) repairs.push(cutting([cut], COST.sharedFunction + copies * COST.call, sources));
  }
  return copies > 0 ? repairs.concat(sharingStart(whole, sources, copies, structuring)) : repairs;
}

/** Calls the part of a shared passage that has one way on, and copies the test that it ends in. */
function sharingStart(
  whole: Block[],
  sources: readonly Block[],
  copies: number,
  structuring: Structuring,
): Repair[] {
  const [root] = whole;
  const weight = totalWeight(whole);
  if (weight <= LONGEST_REST + 1 || root.latches.length > 0 || !closesOwnLoops(whole)) return [];
  const start = [...regionsFrom(root, weight)].findLast(({ ways }) => whole.includes(ways[0]));
  const last = start ? start.ways[0] : root;
  const rest = subtreeOf(last);
  const restWeight = totalWeight(rest) - last.items.length;
  if (restWeight === 0 || restWeight > LONGEST_REST || last.latches.length > 0) return [];
  const blocks = [...(start?.blocks ?? []), last];
  const region = { blocks, ways: [last], weight: weight - restWeight };
  const cut = region.weight >= SHORTEST_FUNCTION && cutOf(region, structuring);
  if (!cut) return [];
  const cost =
    COST.sharedFunction + cut.price + copies * (COST.call + restWeight * COST.copiedStatement);
  const apply: Repair["apply"] = (graph, copyOf) => {
    const test = split(copyOf(last), last.items.length);
    const made = outline(graph, { blocks: blocks.map(copyOf) }, cut.purpose);
    copyFor(sources.map(copyOf), [copyOf(root), test, ...rest.slice(1).map(copyOf)]);
    return made && [made];
  };
  return [{ kind: "start", blocks: [blocks, sources], cost, isSweeping: false, apply }];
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
export function ending({ from, to }: FarJump, structuring: Structuring): Repair[] {
  const cuts = endingsAt(to, from, structuring);
  return cuts?.length ? [cutting(cuts, COST.ending + cuts.length * COST.call)] : [];
}
